## The tunnel that the hall runs

tunnel-start = Open to the internet
    .heading = Let the hall run a tunnel
    .absent = Not on this computer. Install it, then reload this page.
    .no-ssh = This computer lacks “ssh” (OpenSSH), which it needs.
    .running = In use
    .approve = Switch Funnel on
    .stop = Stop
    .by-hand = Run a tunnel yourself, or use your own address
tunnel-state =
    .off = The hall is not running a tunnel.
    .starting = Starting { $program }. This takes a few seconds…
    .waiting = Tailscale needs you to switch “Funnel” on, once, on its own site. The hall then goes on by itself.
    .on = The hall is on the internet through { $program }, until you close it.
    .retrying = { $cause } The hall keeps trying.
    .failed = { $cause }
tunnel-cause =
    .missing = That needs a tunnel program, which was not found on this computer. “Invite over the internet” says how to get one.
    .unreachable = There is no connection to { $program }. If the internet works here, your network may block it: try another tunnel.
    .limited = { $program } has given out too many addresses for now. Wait a while, or try another tunnel.
    .expired = { $program } has taken its address back, so the hall needs a new one.
    .signed-out = Tailscale is switched off or signed out. Open it and sign in.
    .denied = Tailscale does not let your user open a tunnel. On Linux, run “sudo tailscale set --operator=$USER” once in a terminal, then try again.
    .busy = Tailscale already shares something else from this computer. Close that, or run “tailscale funnel reset”, which ends all its sharing.
    .host-key = localhost.run does not identify itself as it did before, so ssh refused to connect. Use another tunnel.
    .other = { $program } stopped. Its last message was: “{ $said }”.
unknown-tunnel = there is no such tunnel; choose from `{ $options }`
tunnel-not-installed = that tunnel program was not found on this computer
address-of-service = { $word } is the tunnel service’s own site, not your hall; look for the other address that the tunnel printed
several-addresses = that has several links, and the hall cannot tell which is the tunnel’s; paste that one alone
