## Invite over the internet

hosting = Invite over the internet
    .lead = The hall runs on your computer, where friends in other towns cannot reach it. A tunnel is a small program that lends it an address on the internet for as long as you leave it running.
hosting-copy = Copy
    .done = Copied
hosting-choose = Choose a tunnel
    .hint = These are other people’s services, free for a game among friends. The one you choose carries your games, and may be able to read them.
hosting-run = Start it
    .terminal = Open a new terminal window. On Windows, press the Windows key, type “PowerShell” and press Enter. On a Mac, press ⌘ and Space, type “Terminal” and press Enter.
    .paste = Paste this line into it, and press Enter:
    .command = The command
    .copy = Select that address with the mouse, and right-click to copy it. Do not press Ctrl+C, which can stop the tunnel.
    .keep = Leave that window open while you play.
hosting-tell = Paste its address here
    .label = The tunnel’s address
    .example = https://…
    .use = Use this address
    .hint = Only people whom you or your friends invite can play here, unless the hall was started with --open.
hosting-on = Invitations now use this address
    .check = To check that it works, click it, or scan the code with a phone. Any page from the hall will do, even one that asks for an invitation. A new address can take a minute to work.
    .next = Then go back to your table and press Invite: friends need that link, not this one.
    .tables = Go to your tables
    .withdraw = Stop using this address
    .qr = The address as a QR code
hosting-change = This address is temporary
    .hint = It ends with the tunnel, and the next one will differ. No game or seat is lost, but friends then need new links. For a campaign of many evenings, choose Tailscale, whose address stays the same.
hosting-withdrawn = The address is no longer used. Now close the tunnel’s window too: until you do, it still leads to this computer.

tunnel-cloudflare = Cloudflare
    .about = No account. A new address each time. Reported not to work from Russia.
    .trouble = If the address shows only an error 404, rename config.yaml or config.yml in your “.cloudflared” folder, and start again.
    .get = Install “cloudflared”, if you have not yet. On Windows, choose the .msi installer.
    .site = Cloudflare’s downloads
    .look = After a few seconds it prints a box with an address that ends in “.trycloudflare.com”.
tunnel-ssh = localhost.run
    .about = No account and nothing to install. Slower, and the address can change as you play.
    .get = It uses “ssh”, which most computers already have.
    .site = About localhost.run
    .look = If it asks whether to continue, type “yes”. It prints an address that ends in “.lhr.life”.
tunnel-tailscale = Tailscale
    .about = Best for a campaign: the address stays the same. Needs a free account.
    .trouble = If Linux says “Access denied”, first run “sudo tailscale set --operator=$USER”. On a Mac, type /Applications/Tailscale.app/Contents/MacOS/Tailscale in place of “tailscale”.
    .get = Install Tailscale and sign in. Your friends do not need it.
    .site = Tailscale’s downloads
    .look = The first time, it gives you a link for switching “Funnel” on. Then it prints an address that ends in “.ts.net”.

## Refusals on that page

ask-the-operator = only the person who runs this hall can open it to the internet, so ask them. If that is you, first open the private link that Dicehall printed in its terminal window
no-address = paste the address that the tunnel printed
own-address = that address works only on this computer; look for the other one that the tunnel printed
address-has-path = that address goes on with “{ $path }”, so it may be one of the tunnel’s help pages; the one you need has nothing after its name
address-not-saved = the address could not be saved ({ $cause }), so nothing has changed
bad-public-url = “{ $word }” is not an address that the hall can use; it should look like https://games.example.org

## Refusals of any request

unknown-host = this hall does not answer at this address; ask whoever runs it for a new link, or to enter this address under “Invite over the internet”
unknown-origin = that request came from another site’s page, or from an address that this hall does not know; ask whoever runs it for a new link
body-too-large = that is more than this hall takes at once; the limit is { $size } { $unit }
upload-broken-off = that was broken off before all of it arrived
too-many-requests = that is too many requests at once; wait a moment and try again
too-many-messages = that is too many messages at once, so the last was not taken; wait a moment and send it again
too-many-sockets = too many tables are open in browsers at once; close some and try again

## Starting the hall

bad-root-path = `{ $word }` cannot be the root path; write one like /dicehall, with Latin letters, digits and dashes
paths-differ = --public-url ends in { $path } but --root-path is { $root }; make them the same, or leave one out
bad-limit = `{ $word }` is not a limit; write NAME=NUMBER, with a whole number from 1 to 999999999
unknown-limit = there is no limit `{ $word }`
hall-lan = Friends on this network can open { $url }
hall-lan-others = If that does not work, try { $urls }
hall-no-lan = This computer is on no network, so the hall answers here only. Connect it and start again.
hall-public = Invitations use { $url }
hall-public-change = To change that address, open { $url }
hall-internet = To invite friends over the internet, open { $url }
