options-all = Всё по алфавиту
