import { createRouter, createWebHashHistory } from 'vue-router'
import { findEpisode, findShow } from './catalog.js'
import Library from './views/Library.vue'
import NotFound from './views/NotFound.vue'
import Notes from './views/Notes.vue'
import Play from './views/Play.vue'
import Playlist from './views/Playlist.vue'
import Progress from './views/Progress.vue'
import Search from './views/Search.vue'
import Settings from './views/Settings.vue'
import Show from './views/Show.vue'

export const router = createRouter({
  history: createWebHashHistory(),
  scrollBehavior: (to, from, saved) => saved ?? (to.path === from.path ? false : { top: 0 }),
  routes: [
    { path: '/', name: 'Library', component: Library },
    { path: '/show/:id', name: 'Show', component: Show, props: true, meta: { find: findShow } },
    { path: '/play/:id', name: 'Play', component: Play, props: true, meta: { find: findEpisode } },
    { path: '/playlist', name: 'Playlist', component: Playlist },
    { path: '/notes', name: 'Notes', component: Notes },
    { path: '/progress', name: 'Progress', component: Progress },
    { path: '/search', name: 'Search', component: Search },
    { path: '/settings', name: 'Settings', component: Settings },
    { path: '/:rest(.*)', name: 'Not found', component: NotFound },
  ],
})

router.beforeEach((to) => {
  if (to.meta.find && !to.meta.find(to.params.id)) return '/not-found'
})

router.afterEach((to) => {
  document.title = `${to.meta.find?.(to.params.id).title ?? to.name} · Earshot`
})
