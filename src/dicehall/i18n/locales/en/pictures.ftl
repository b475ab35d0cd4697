no-such-picture = that picture is not here; choose its file again
not-a-picture =
    { $kind ->
        [heic] this is a HEIC photo, as phones take them; send it as a JPEG, or take a screenshot of it
        [pdf] this is a PDF, not a picture; save its page as a PNG or a JPEG, or take a screenshot of it
        [svg] this is an SVG drawing; export it as a PNG
        [layers] this is a Photoshop document; export it as a PNG or a JPEG
        [video] this is a video; take a screenshot of it
       *[other] this is not a picture; choose a PNG, a JPEG or a WebP
    }
picture-other-format = this picture is in the { $name } format; save it as a PNG, a JPEG or a WebP
picture-damaged = this picture is damaged or cut short; save or download it again
picture-too-many-pixels = this picture is larger than { $limit } megapixels; make it smaller
picture-has-no-use = no game here can begin a file from a picture
pictures-full-here = one table or file holds at most { $megabytes } MB of pictures
pictures-full-for-you = your pictures would take more than { $megabytes } MB; delete a table or a file that has some
pictures-full = the hall has no room for more pictures; tell whoever runs it
pictures-missing = Pictures that the file names but did not bring: { $count }. Bring the whole zip file, or choose them again.
bundle-damaged = this zip file is damaged or has a password; download it again
bundle-several-files = this zip file has several Dicehall files in it; bring them one at a time
