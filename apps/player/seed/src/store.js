import { reactive, shallowRef, watch } from 'vue'
import listener from '../data/listener.json'
import { episodesOf, findEpisode, findShow, shows, site } from './catalog.js'
import { addDays } from './lib/time.js'

const KEY = 'earshot.v1'

function read() {
  const fresh = structuredClone(listener)
  try {
    const saved = JSON.parse(localStorage.getItem(KEY)) ?? {}
    const merged = { ...fresh, ...saved, settings: { ...fresh.settings, ...saved.settings } }
    merged.playlist = merged.playlist.filter(findEpisode)
    merged.notes = merged.notes.filter((note) => findEpisode(note.episode))
    return merged
  } catch {
    return fresh
  }
}

export const state = reactive(read())
export const toast = shallowRef(null)

watch(state, () => localStorage.setItem(KEY, JSON.stringify(state)))
window.addEventListener('storage', (event) => {
  if (event.key === KEY) Object.assign(state, read())
})

let toastTimer
export function announce(text, undo) {
  toast.value = { text, undo }
  clearTimeout(toastTimer)
  toastTimer = setTimeout(() => (toast.value = null), 8000)
}

// Progress

export const progressOf = (episode) =>
  state.progress[episode.id] ?? { position: 0, finished: false, order: 0 }
export const isFinished = (episode) => progressOf(episode).finished
export const isStarted = (episode) => progressOf(episode).position >= site.startedAfterSeconds
export const speedOf = (episode) => state.showSpeeds[episode.show] ?? state.settings.speed

export function secondsDone(episode) {
  if (isFinished(episode)) return episode.duration
  return isStarted(episode) ? progressOf(episode).position : 0
}

export function isNew(episode) {
  return !secondsDone(episode) && addDays(episode.published, site.newForDays) > site.today
}

/** The lesson that has to be finished before this one, if any. */
export function blockerOf(episode) {
  if (!findShow(episode.show).inOrder || isFinished(episode)) return null
  const previous = episodesOf(episode.show).findLast((other) => other.number < episode.number)
  return previous && !isFinished(previous) ? previous : null
}

export const totals = reactive({})

function recount(showId) {
  const list = episodesOf(showId)
  const duration = list.reduce((sum, episode) => sum + episode.duration, 0)
  const done = list.reduce((sum, episode) => sum + secondsDone(episode), 0)
  totals[showId] = {
    count: list.length,
    finished: list.filter(isFinished).length,
    duration,
    percent: duration ? Math.floor((100 * done) / duration) : 0,
  }
}

const recountAll = () => shows.forEach((show) => recount(show.id))
watch(() => state.progress, recountAll, { immediate: true })

export function savePosition(episode, position) {
  const latest = Math.max(0, ...Object.values(state.progress).map((entry) => entry.order))
  state.progress[episode.id] = { ...progressOf(episode), position, order: latest + 1 }
  recount(episode.show)
}

export function setFinished(episode, finished) {
  state.progress[episode.id] = { ...progressOf(episode), position: 0, finished }
  if (finished) state.playlist = state.playlist.filter((id) => id !== episode.id)
  recount(episode.show)
}

export function logListening(seconds) {
  state.listened[site.today] = (state.listened[site.today] ?? 0) + seconds
}

export function clearProgress() {
  state.progress = {}
  state.listened = {}
}

// Playlist

export function togglePlaylist(episode) {
  const index = state.playlist.indexOf(episode.id)
  if (index < 0) {
    state.playlist.push(episode.id)
    return announce(`Added “${episode.title}” to the playlist.`)
  }
  state.playlist.splice(index, 1)
  announce(`Removed “${episode.title}” from the playlist.`, () => {
    if (!state.playlist.includes(episode.id)) state.playlist.splice(index, 0, episode.id)
  })
}

export function moveInPlaylist(from, to) {
  if (to < 0 || to >= state.playlist.length) return
  state.playlist.splice(to, 0, ...state.playlist.splice(from, 1))
}

export function upNext(episode) {
  const queued = state.playlist.map(findEpisode).find((other) => other.id !== episode.id && !blockerOf(other))
  if (queued || findShow(episode.show).type !== 'course') return queued
  return episodesOf(episode.show).find((other) => other.number > episode.number && !isFinished(other))
}

// Notes and bookmarks

export function notesOf(episode) {
  return state.notes.filter((note) => note.episode === episode.id).sort((a, b) => a.time - b.time)
}

export function addNote(episode, at, kind, text = '') {
  const time = Math.floor(at)
  if (kind === 'bookmark' && notesOf(episode).some((note) => note.kind === kind && note.time === time)) {
    return announce('That moment already has a bookmark.')
  }
  const id = Math.max(0, ...state.notes.map((note) => note.id)) + 1
  state.notes.push({ id, episode: episode.id, time, kind, text })
  announce(kind === 'bookmark' ? 'Bookmark added.' : 'Note saved.')
}

export function deleteNote(note) {
  state.notes = state.notes.filter((other) => other.id !== note.id)
  announce(`Deleted the ${note.kind}.`, () => state.notes.push(note))
}
