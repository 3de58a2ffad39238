// Draws what template_data.py prepares. Every string in `sheet` is shown as it stands, never evaluated.
#let sheet = json(bytes(sys.inputs.page))
#let card = sys.inputs.form == "png"
#let (ink, grey, faint, red) = (luma(17), luma(68), luma(200), rgb("#a3341f"))

// US Letter, with margins that let it print on A4 at full size.
#let (margin, paper-width, paper-height) = (14mm, 8.5in, 11in)
#set page(width: paper-width, height: paper-height, margin: margin) if not card
#let (card-width, card-margin) = (5in, 18pt)
#set page(width: card-width, height: auto, margin: card-margin) if card
#set document(title: sheet.title)
#set text(font: ("Arial", "Liberation Sans", "DejaVu Sans", "Libertinus Serif"), fill: ink)
#set text(ligatures: false, overhang: false)
#set par(leading: 0.5em, spacing: 0.7em)
// A name may be too long for its column and have no space to break at.
#let longest-word = 20
#show regex("[^\s-]{" + str(longest-word + 1) + ",}"): long => long.text.clusters().map(box).join()

#let words(cell) = {
  let (tone, said) = (cell.tone, cell.text)
  if said == "" { none }
  else if tone == "quiet" { text(fill: grey, size: 0.9em, said) }
  else if tone == "large" { text(size: 2.2em, strong(said)) }
  else if tone == "mark" {
    box(stroke: 0.5pt, radius: 0.15em, inset: (x: 0.15em), outset: (y: 0.15em), text(size: 0.75em, strong(said)))
  }
  else if tone in ("loss", "illegal") { text(fill: red, said) }
  else if tone == "plain" { said }
  else { strong(said) }
}

#let draw-table(data) = layout(room => {
  let head = data.head.map(cell => text(size: 0.85em, strong(cell.text)))
  let rows = data.rows.map(row => row.map(words))
  let pad = 0.3em.to-absolute()
  let widths = range(head.len()).map(column => {
    let cells = (head, ..rows).filter(row => row.len() > 1).map(row => row.at(column))
    let widest(some) = measure(stack(..some.filter(cell => cell != none).dedup().map(box))).width
    if data.right.at(column) { return 2 * pad + widest(cells) }
    // A column of names may wrap, but not inside an ordinary word.
    let said = data.rows.filter(row => row.len() > 1).map(row => row.at(column).text)
    let most = if head.len() > 12 { room.width / 9 } else { room.width * 0.4 }
    // Measuring is slow, so a column of whole paragraphs is simply given all that it may have.
    if said.any(each => each.len() > 400) { return 2 * pad + most }
    let word = widest(said.map(str.split).flatten().filter(word => word.clusters().len() <= longest-word))
    2 * pad + calc.min(widest(cells), calc.max(most, word))
  })
  // Figures never wrap: short of room, the whole table is set smaller.
  let most = if data.large and not card { 1.5 } else { 1 }
  let fitting = 0.99 * room.width / widths.sum()
  if data.ruled {
    // Its columns have set widths. Labels may wrap in them, but the headings of figures may not.
    let shares = data.shares.map(share => share / 100 * room.width)
    fitting = if data.spans == () { 1 } else { calc.min(..shares.zip(widths).map(((has, needs)) => has / needs)) }
    widths = shares
  }
  set text(size: calc.min(most, fitting) * 1em)
  let titles = data.spans.map(span => table.cell(colspan: span.columns, align: center, strong(span.text)))
  let line = if data.ruled { 0.5pt + grey } else { 0.5pt + faint }
  table(
    columns: widths.map(width => width / 1pt * 1fr),
    inset: (x: 0.3em, y: 0.35em),
    align: (x, _) => horizon + if data.right.at(x) { right } else { left },
    stroke: (x, _) => (
      bottom: line,
      ..if data.ruled { (rest: line) },
      ..if data.starts_span.at(x) { (left: 1pt + ink) },
    ),
    ..if data.headed { (table.header(..titles, ..head, table.hline(stroke: 1.2pt + ink)),) },
    ..rows.map(row => {
      if row.len() == 1 { table.cell(colspan: head.len(), align: left, text(fill: grey, row.first())) }
      else if data.ruled { row.map(cell => table.cell(inset: (y: 0.9em), cell)) }
      else { row }
    }).flatten(),
  )
  words((text: data.note, tone: "quiet"))
})

#let draw-chart(chart) = layout(room => {
  let unit = room.width / chart.width
  let pen(side) = (
    paint: rgb(side.colour),
    thickness: 2.2 * unit,
    join: "round",
    dash: if side.dashes != () { side.dashes.map(length => length * unit) },
  )
  let label(x, y, where, number) = place(
    dx: (x - 30) * unit,
    dy: (y - 10) * unit,
    box(width: 60 * unit, height: 20 * unit, align(horizon + where, text(size: 13 * unit, str(number)))),
  )
  block(width: 100%, height: chart.height * unit, breakable: false, {
    for (score, y) in chart.scores {
      let stroke = 0.6pt + if score == 0 { grey } else { faint }
      place(line(start: (chart.left * unit, y * unit), end: (chart.right * unit, y * unit), stroke: stroke))
      label(chart.left - 35, y, right, score)
    }
    for (number, x) in chart.hands { label(x, chart.height - 8, center, number) }
    for side in chart.lines {
      let (first, ..rest) = side.points.map(point => point.map(each => each * unit))
      place(curve(stroke: pen(side), curve.move(first), ..rest.map(curve.line)))
    }
  })
  for side in chart.lines {
    box[#box(baseline: -0.3em, line(length: 34 * unit, stroke: pen(side)))~#side.name]
    h(1.2em, weak: true)
  }
})

#let draw(part) = {
  if part.kind == "heading" {
    block(width: 100%, above: 1.2em, below: 0.6em, inset: (bottom: 0.3em), stroke: (bottom: 0.5pt + grey), sticky: true, strong(part.text))
  } else if part.kind == "paragraph" and part.tone == "strong" {
    block(width: 100%, inset: 0.6em, stroke: 1.2pt + ink, words(part))
  } else if part.kind == "paragraph" and part.tone == "warning" {
    block(inset: (left: 0.6em, y: 0.2em), stroke: (left: 3pt + red), part.text)
  } else if part.kind == "paragraph" {
    if "___" in part.text { v(0.9em) } // room to write on the line
    par(if part.lead != "" { part.lead + " " } + words(part))
  } else if part.kind == "small-print" {
    block(text(size: 0.85em)[#emph(part.text + ".") #part.sentences.map(words).join(" ")])
  } else if part.kind == "bullets" {
    let marker(point) = if point.lead == "" { sym.bullet } else { strong(point.lead) }
    grid(columns: (1em, 1fr), row-gutter: 0.6em, ..part.points.map(point => (marker(point), words(point))).flatten())
  } else if part.kind == "chart" {
    draw-chart(part)
  } else {
    draw-table(part)
  }
}

// Typst fills one column before the next, so the most even split is found by measuring.
#let in-columns(pieces) = layout(room => {
  let gutter = 1.5em.to-absolute()
  let height(some) = measure(some.join(), width: (room.width - gutter) / 2).height
  let halves = range(1, pieces.len() + 1).map(split => (pieces.slice(0, split), pieces.slice(split)))
  let best = halves.sorted(key: pair => calc.max(..pair.map(height))).first()
  grid(columns: (1fr, 1fr), column-gutter: gutter, ..best.map(array.join))
})

#let whole(size) = {
  set text(size: size)
  block(below: 0.9em, text(size: if card { 1.8em } else { 1.45em }, strong(sheet.title)))
  for band in sheet.bands {
    let pieces = band.pieces.map(piece => piece.map(draw).join())
    if band.columns and not card {
      block(above: if band.pieces.first().first().kind == "heading" { 1.2em } else { 0.6em }, in-columns(pieces))
    } else { pieces.join() }
  }
}

// The largest type in which it is one page. What cannot be one page is set at the usual size.
#context {
  let fits(size) = measure(whole(size), width: paper-width - 2 * margin).height <= paper-height - 2 * margin
  let parts = sheet.bands.map(band => band.pieces).flatten()
  let sizes = (11pt, 10pt, 9pt, 8.5pt, 8pt)
  if parts.all(part => part.kind != "table") { sizes = (14pt, 12.5pt) + sizes }
  if card {
    let height = measure(whole(14pt), width: card-width - 2 * card-margin).height + 2 * card-margin
    assert(height < float(sys.inputs.tallest) * 1in - 1pt, message: "too long for a picture")
  }
  whole(if card { 14pt } else if sys.inputs.length == "short" and fits(sizes.last()) { sizes.find(fits) } else { 10pt })
}
