/* WebVTT reader, from the embeddable widget. Cue times are in milliseconds. */
var TIMING = /^((?:\d+:)?\d\d:\d\d\.\d{3})\s+-->\s+((?:\d+:)?\d\d:\d\d\.\d{3})/

function to_ms(stamp) {
  var parts = stamp.split(':')
  var total = 0
  for (var i = 0; i < parts.length; i++) {
    total = total * 60 + parseFloat(parts[i])
  }
  return Math.round(total * 1000)
}

function parse(source) {
  var lines = source.split(/\r?\n/)
  var cues = []
  for (var i = 0; i < lines.length; i++) {
    var match = TIMING.exec(lines[i])
    if (!match) continue
    var words = []
    while (lines[i + 1]) {
      words.push(lines[++i].replace(/<[^>]*>/g, ''))
    }
    cues.push({ from_ms: to_ms(match[1]), to_ms: to_ms(match[2]), text: words.join(' ') })
  }
  return cues
}

function load(url, done) {
  var xhr = new XMLHttpRequest()
  xhr.open('GET', url)
  xhr.onloadend = function () {
    if (xhr.status === 200) done(null, parse(xhr.responseText))
    else done(new Error('Could not load ' + url))
  }
  xhr.send()
}

export default { parse: parse, load: load }
