<script setup>
import { computed } from 'vue'
import { episodes, shows, site } from '../catalog.js'
import ShowProgress from '../components/ShowProgress.vue'
import { addDays, clock, formatDay, length, mondayOf } from '../lib/time.js'
import { isFinished, state } from '../store.js'

const secondsOn = (day) => Math.round(state.listened[day] ?? 0)
const week = Array.from({ length: 7 }, (_, index) => addDays(mondayOf(site.today), index))
const total = computed(() => week.reduce((sum, day) => sum + secondsOn(day), 0))
const peak = computed(() => Math.max(1, ...week.map(secondsOn)))
const goal = computed(() => Math.min(100, Math.floor((100 * total.value) / (state.settings.weeklyGoal * 60))))

// A streak that reached yesterday stands until today is over.
const streak = computed(() => {
  const last = secondsOn(site.today) ? site.today : addDays(site.today, -1)
  let days = 0
  while (secondsOn(addDays(last, -days))) days++
  return days
})
</script>

<template>
  <h1>Progress</h1>
  <p class="muted">Week of {{ formatDay(week[0]) }}</p>
  <dl class="stats">
    <div class="panel">
      <dt>This week</dt>
      <dd>{{ length(total) }}</dd>
    </div>
    <div class="panel">
      <dt>Weekly goal</dt>
      <dd>{{ goal }}%</dd>
    </div>
    <div class="panel">
      <dt>Streak</dt>
      <dd>{{ streak }} {{ streak === 1 ? 'day' : 'days' }}</dd>
    </div>
    <div class="panel">
      <dt>Finished</dt>
      <dd>{{ episodes.filter(isFinished).length }} of {{ episodes.length }}</dd>
    </div>
  </dl>
  <h2>Listening time</h2>
  <ol class="panel chart" aria-label="Listening time by day">
    <li v-for="day in week" :key="day" :aria-current="day === site.today ? 'date' : null">
      <span class="muted">{{ day > site.today ? '–' : clock(secondsOn(day)) }}</span>
      <span class="column" :style="{ height: `${(110 * secondsOn(day)) / peak}px` }" />
      <span>{{ formatDay(day, { weekday: 'short' }) }}</span>
    </li>
  </ol>
  <h2>By show</h2>
  <ul class="rows">
    <li v-for="show in shows" :key="show.id" class="row">
      <div class="grow">
        <h3>
          <RouterLink :to="`/show/${show.id}`">{{ show.title }}</RouterLink>
        </h3>
        <ShowProgress :show="show" />
      </div>
    </li>
  </ul>
</template>
