const choices = document.getElementById("print-choices");

choices.addEventListener("change", () => choices.submit());
document.getElementById("print").addEventListener("click", () => print());
