options-all = Vše podle abecedy
