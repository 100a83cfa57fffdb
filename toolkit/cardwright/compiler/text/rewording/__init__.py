"""From a stranger's English sentence to the house sentence that means the same.

`lattice` lays out what the words could stand for, by `idioms` and the game's synonyms. `readings` finds the meanings
among them, with the house phrases and their `paraphrases`. `reworder` has the phrasebook write each meaning back.
"""
