"""The reference engine of The Backrooms TCG: pack.json goes in, and the results of whole games come out."""
