"""Reading the results that an organiser keeps in a CSV file or a workbook, a row for each game."""

CSV = (".csv", ".tsv")
WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
