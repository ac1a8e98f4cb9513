import { computed, ref, shallowReactive, watch } from 'vue'
import { findEpisode, site } from './catalog.js'
import {
  blockerOf,
  isFinished,
  isStarted,
  logListening,
  progressOf,
  savePosition,
  setFinished,
  speedOf,
  state,
  upNext,
} from './store.js'

export const now = shallowReactive({ episode: null, time: 0, playing: false, failed: false })
export const speed = computed(() => (now.episode ? speedOf(now.episode) : 1))
export const muted = ref(false)

let media

function resumePoint(episode) {
  const { position } = progressOf(episode)
  if (!isStarted(episode) || position >= episode.duration - site.finishedWithinSeconds) return 0
  return Math.max(0, position - state.settings.rewind)
}

function applySpeed() {
  media.defaultPlaybackRate = media.playbackRate = speed.value
}

export function load(episode) {
  if (blockerOf(episode)) return false
  if (now.episode?.id === episode.id) return true
  Object.assign(now, { episode, time: resumePoint(episode), playing: false, failed: false })
  state.current = episode.id
  media.src = episode.media
  media.currentTime = now.time
  applySpeed()
  return true
}

export function unload() {
  Object.assign(now, { episode: null, time: 0, playing: false })
  state.current = null
  media.removeAttribute('src')
  media.load()
}

export function play(episode = now.episode) {
  if (load(episode)) media.play().catch(() => (now.playing = !media.paused))
}

export function toggle(episode = now.episode) {
  if (now.playing && now.episode.id === episode.id) media.pause()
  else play(episode)
}

export function seek(time) {
  now.time = Math.min(Math.max(time, 0), now.episode.duration)
  media.currentTime = now.time
  savePosition(now.episode, now.time)
}

export const skip = (direction) => seek(now.time + direction * state.settings.skip)

export function setSpeed(value) {
  if (value === state.settings.speed) delete state.showSpeeds[now.episode.show]
  else state.showSpeeds[now.episode.show] = value
}

function tick() {
  const { episode } = now
  if (!episode || !now.playing || media.seeking || !media.readyState) return
  const step = media.currentTime - now.time
  now.time = media.currentTime
  if (step <= 0) return
  logListening(step / media.playbackRate)
  const closing = now.time >= episode.duration - site.finishedWithinSeconds
  if (closing && (!isFinished(episode) || state.playlist.includes(episode.id))) setFinished(episode, true)
  savePosition(episode, now.time)
}

/** Takes over the page's one media element, which lives on from screen to screen. */
export function attach(element, onAdvance) {
  media = element
  let playedToEnd = false
  media.addEventListener('timeupdate', tick)
  media.addEventListener('play', () => (now.playing = true))
  media.addEventListener('seeking', () => (playedToEnd = false))
  media.addEventListener('error', () => Object.assign(now, { failed: true, playing: false }))
  media.addEventListener('pause', () => {
    playedToEnd = media.ended
    now.playing = false
  })
  media.addEventListener('ended', () => {
    if (!playedToEnd) return
    setFinished(now.episode, true)
    const next = state.settings.autoplay && upNext(now.episode)
    if (!next) return
    play(next)
    onAdvance(next)
  })
  watch(speed, applySpeed)
  watch(
    () => now.episode && blockerOf(now.episode),
    (blocker) => blocker && unload(),
  )
  const last = findEpisode(state.current)
  if (last) load(last)
}
