import episodes from '../data/episodes.json'
import shows from '../data/shows.json'
import site from '../data/site.json'

export { episodes, shows, site }

export const findShow = (id) => shows.find((show) => show.id === id)
export const findEpisode = (id) => episodes.find((episode) => episode.id === id)
export const artwork = (showId) => `art/${showId}.svg`
export const unit = (showId) => (findShow(showId).type === 'course' ? 'Lesson' : 'Episode')
export const chapterAt = (episode, time) => episode.chapters.findLast((chapter) => chapter.start <= time)

/** Courses run from the first lesson, podcasts from the latest episode. */
export function episodesOf(showId) {
  const list = episodes.filter((episode) => episode.show === showId).sort((a, b) => a.number - b.number)
  return findShow(showId).type === 'podcast' ? list.reverse() : list
}
