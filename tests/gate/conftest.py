collect_ignore = ["released"]  # its case file is for its own adapter
