"""Workbooks made for the tests. Each takes a dictionary from a sheet's name to its rows."""

import io
import zipfile
from xml.sax.saxutils import escape

import openpyxl

_OASIS = "urn:oasis:names:tc:opendocument:xmlns"
_ODS_TYPE = "application/vnd.oasis.opendocument.spreadsheet"


def xlsx(sheets, extra_cells=None):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
        for place, value in (extra_cells or {}).items():
            sheet[place] = value
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def ods(sheets, extra_xml=""):
    def cell(value):
        if value == "":
            return "<table:table-cell/>"
        kind = 'value-type="string"' if isinstance(value, str) else f'value-type="float" office:value="{value}"'
        return f"<table:table-cell office:{kind}><text:p>{escape(str(value))}</text:p></table:table-cell>"

    def sheet(name, rows):
        lines = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
        return f'<table:table table:name="{name}">{lines}{extra_xml}</table:table>'

    spaces = " ".join(f'xmlns:{name}="{_OASIS}:{name}:1.0"' for name in ("office", "table", "text"))
    body = f"<office:spreadsheet>{''.join(sheet(*each) for each in sheets.items())}</office:spreadsheet>"
    with zipfile.ZipFile(saved := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", _ODS_TYPE)
        archive.writestr("META-INF/manifest.xml", f'<manifest:manifest xmlns:manifest="{_OASIS}:manifest:1.0"/>')
        content = f"<office:document-content {spaces}><office:body>{body}</office:body></office:document-content>"
        archive.writestr("content.xml", content)
    return saved.getvalue()
