import { reactive } from 'vue'
import vtt from './lib/vtt.js'

const cache = reactive({})

/** Fetched on first use, then kept for the visit. */
export function transcriptOf(episode) {
  if (!cache[episode.id]) {
    cache[episode.id] = { status: 'loading', cues: [] }
    vtt.load(episode.captions, (error, cues = []) => {
      cache[episode.id] = {
        status: error ? 'failed' : 'ready',
        cues: cues.map((cue) => ({ start: cue.from_ms / 1000, end: cue.to_ms / 1000, text: cue.text })),
      }
    })
  }
  return cache[episode.id]
}
