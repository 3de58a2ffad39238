"""A program that turns the workbook named in its argument into text, a sheet at a time.

calamine sets memory aside for every cell between a sheet's corners, and aborts the process if it
cannot. One stray cell can cost gigabytes, so this runs in a process of its own, with a ceiling on
its memory. It is run by its path, so it imports nothing from the package.

Each sheet gives two lines of JSON: its name, then its rows as CSV. If the program stops between
the two, the name tells which sheet was too large.
"""

import csv
import io
import json
import sys
import zipfile
from contextlib import suppress

_MEMORY = 70_000_000
_UNPACKED_BYTES = 60_000_000
_ROWS, _CELLS = 50_000, 600_000
TOO_LARGE, DAMAGED, LOCKED = 1, 3, 4  # exit statuses; being aborted also means too large


def _limit_memory() -> None:
    if sys.platform != "win32":
        import resource

        for limit, most in ((resource.RLIMIT_CORE, 0), (resource.RLIMIT_DATA, _MEMORY)):
            with suppress(ValueError, OSError):  # the system has a lower limit, or allows none
                resource.setrlimit(limit, (most, most))


def _text(cell: object) -> str:
    if isinstance(cell, float):
        # Whole numbers come as floats. Others get four decimals, as three could pass for thousands.
        return f"{cell:.4f}".removesuffix(".0000")
    return " ".join(str(cell).split())


def _unpack(book: str) -> int:
    import python_calamine as calamine

    try:
        parts = zipfile.ZipFile(book).infolist() if zipfile.is_zipfile(book) else []
        if sum(part.file_size for part in parts) > _UNPACKED_BYTES:
            return TOO_LARGE
        # Given bytes and not a path, calamine would not say why it cannot open them.
        workbook, height, cells = calamine.load_workbook(book), 0, 0
        for each in workbook.sheets_metadata:
            if each.typ != calamine.SheetTypeEnum.WorkSheet:
                continue
            print(json.dumps(each.name), flush=True)
            sheet, text = workbook.get_sheet_by_name(each.name), io.StringIO()
            last_row, last_column = sheet.end or (-1, -1)
            height, cells = height + last_row + 1, cells + (last_row + 1) * (last_column + 1)
            if height > _ROWS or cells > _CELLS:
                return TOO_LARGE
            rows = sheet.to_python(skip_empty_area=False)
            csv.writer(text).writerows(map(_text, row) for row in rows)
            print(json.dumps(text.getvalue()), flush=True)
    except calamine.PasswordError:
        return LOCKED
    except (calamine.CalamineError, zipfile.BadZipFile, OSError) as error:
        return TOO_LARGE if "limit exceeded" in str(error) else DAMAGED
    return 0


if __name__ == "__main__":
    _limit_memory()
    sys.exit(_unpack(sys.argv[1]))
