"""Reading PTX. What its instructions mean is not known here."""
