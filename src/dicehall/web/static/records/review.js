// Asks for a review's findings, which take the hall a while.

const findings = document.getElementById("findings");

async function load() {
  const answer = await fetch(findings.dataset.address, { method: "POST" });
  if (!answer.ok) throw new Error(answer.statusText);
  findings.innerHTML = await answer.text();
}

load().catch(() => {
  findings.querySelector(".empty").textContent = findings.dataset.failed;
});
