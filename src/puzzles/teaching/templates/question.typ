// One question on a pupil's sheet: its words and pictures, room to work, and a place to answer.

#import "style.typ": *

#let indent = 9mm
#let width = body-width - indent
#let pitch = 7.5mm // of the lines to write on
#let clear = 3mm // above pictures, and above the place to answer
#let apart = 8mm // between things that stand side by side

#let place-to-answer(question) = {
  let frame(width, height) = box(
    width: width,
    height: height,
    baseline: height / 2 - 0.33em,
    radius: 0.8mm,
    stroke: 0.6pt,
  )
  let places = (
    ..if question.note != "" { (emph(question.note),) },
    ..question.boxes.map(label => box[#rich(label)#h(2mm)#frame(19mm, 8.5mm)]),
    ..question.options.map(label => box[#frame(4mm, 4mm)#h(1.5mm)#rich(label)]),
  )
  if places != () { par(leading: 2mm, places.join(h(5mm, weak: true))) }
}

// Content with its size. Nothing has no size.
#let sized(body) = if body == none { (body: none, width: 0pt, height: 0pt) } else {
  (body: body, ..measure(body, width: width))
}

// The figure and the grids to draw on: side by side if they fit.
#let pictures(question, zoom) = {
  if question.lines == 0 and zoom > 1 { zoom *= 1.15 } // with no lines, they are the room to work
  let (figure, grids) = (question.figure, question.grids).map(blocks => {
    sized(parts(blocks, width: width, zoom: (0.85, zoom)))
  })
  if grids.body == none { return figure }
  if figure.body == none { return grids }
  if grids.width < width / 4 { // a figure gives way to one small grid, if it need not wrap
    let rest = width - apart - grids.width
    let narrow = sized(parts(question.figure, width: rest, zoom: (0.85, zoom)))
    if narrow.height <= figure.height { figure = narrow }
  }
  let (dx, dy) = if figure.width + apart + grids.width < width {
    (figure.width + apart, 0pt)
  } else { (0pt, figure.height + clear) }
  (
    body: place(figure.body) + place(dx: dx, dy: dy, grids.body),
    width: calc.max(figure.width, dx + grids.width),
    height: calc.max(figure.height, dy + grids.height),
  )
}

// Lines to write on, between two heights. They keep clear of what is drawn at the top left.
#let ruling(top, bottom, drawn: (width: 0pt, height: 0pt)) = {
  for row in range(calc.floor((bottom - top) / pitch + 0.01)) {
    let y = top + (row + 1) * pitch
    let x = if drawn.height > 0pt and y < drawn.height + pitch { drawn.width + apart } else { 0pt }
    place(dx: x, dy: y, line(length: 100% - x, stroke: 0.3pt + luma(150)))
  }
}

// A question's least height, its appetite for more, and a function that sets it with more.
#let prepare(question, number, zoom) = {
  let words = sized({
    let label = place(dx: -indent, dy: -0.12em, text(size: 14pt, weight: "bold", str(number)))
    heading(level: 2, box(height: 0.66em, label) + question.title)
    show regex("\\([a-d]\\)"): set text(weight: "semibold")
    block(above: 2.4mm, parts(question.prompt))
  })
  let (drawn, answer) = (pictures(question, zoom), sized(place-to-answer(question)))
  let under = if drawn.body == none { 0pt } else { clear + drawn.height }
  let foot = if answer.body == none { 0pt } else { clear + answer.height }
  // Lines and the place to answer go beside the pictures when those are narrow enough.
  let lines-from = if drawn.width < 0.55 * width or question.lines == 0 { 0pt } else { under }
  let answer-from = if drawn.width + apart + answer.width < width { 0pt } else { under }
  let lines = calc.ceil(0.6 * question.lines) // the rest come with the height to spare
  let least = calc.max(under, calc.max(lines-from + lines * pitch, answer-from) + foot)
  let set-with(more) = pad(left: indent, {
    block(below: 0pt, words.body)
    block(width: 100%, height: least + more, above: 0pt, {
      place(dy: clear, block(width: width, drawn.body))
      if question.lines > 0 {
        ruling(lines-from, least + more - foot, drawn: (width: drawn.width, height: under))
      }
      place(bottom + right, answer.body)
    })
  })
  (height: words.height + least, appetite: 1 + question.lines, set-with: set-with)
}
