options-all = All, from A to Z
