"""The players. A bot prices each option from the cards' effects, in units of about one Food, and takes the best."""
