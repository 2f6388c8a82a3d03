# Front matter for every page in this folder: search lists them after the readers' pages.
search:
  boost: 0.00001
