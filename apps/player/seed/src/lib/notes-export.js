/* Saves notes as a Markdown file. */
function stamp(seconds) {
  var minutes = Math.floor(seconds / 60)
  return ('0' + minutes).slice(-2) + ':' + ('0' + Math.floor(seconds % 60)).slice(-2)
}

export default function save_notes(groups) {
  var out = '# Earshot notes\n'
  groups.forEach(function (group) {
    out += '\n## ' + group.episode.title + '\n\n'
    group.notes.forEach(function (note) {
      out += '- [' + stamp(note.time) + '] ' + (note.kind === 'bookmark' ? 'Bookmark' : note.text) + '\n'
    })
  })
  var link = document.createElement('a')
  link.href = 'data:text/markdown;charset=utf-8,' + encodeURIComponent(out)
  link.download = 'earshot-notes.md'
  link.click()
}
