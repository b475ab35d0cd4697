options-all = Wszystko alfabetycznie
