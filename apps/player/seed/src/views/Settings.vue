<script setup>
import { ref } from 'vue'
import { findShow, site } from '../catalog.js'
import { unload } from '../playback.js'
import { announce, clearProgress, state } from '../store.js'

const dialog = ref()

function clear() {
  unload()
  clearProgress()
  announce('Progress cleared.')
}
</script>

<template>
  <h1>Settings</h1>
  <p class="muted">Changes are saved in this browser as you make them.</p>
  <h2>Playback</h2>
  <div class="rows">
    <div class="row">
      <label class="grow" for="speed">Default speed</label
      ><select id="speed" v-model="state.settings.speed">
        <option v-for="value in site.speeds" :key="value" :value="value">{{ value }}×</option>
      </select>
    </div>
    <div v-for="(value, id) in state.showSpeeds" :key="id" class="row">
      <p class="grow muted">{{ findShow(id)?.title }} plays at {{ value }}×</p>
      <button
        :aria-label="`Use default speed for ${findShow(id)?.title}`"
        @click="delete state.showSpeeds[id]"
      >
        Use default
      </button>
    </div>
    <div class="row">
      <label class="grow" for="skip">Skip by</label
      ><select id="skip" v-model="state.settings.skip">
        <option v-for="value in [5, 10, 15]" :key="value" :value="value">{{ value }} seconds</option>
      </select>
    </div>
    <div class="row">
      <label class="grow" for="rewind">Rewind on resume</label
      ><select id="rewind" v-model="state.settings.rewind">
        <option v-for="value in [0, 2, 5]" :key="value" :value="value">
          {{ value ? `${value} seconds` : 'Off' }}
        </option>
      </select>
    </div>
    <label class="row"
      ><span class="grow">Autoplay next</span><input v-model="state.settings.autoplay" type="checkbox"
    /></label>
  </div>
  <h2>Captions</h2>
  <div class="rows">
    <label class="row"
      ><span class="grow">Show captions</span><input v-model="state.settings.captions" type="checkbox"
    /></label>
    <div class="row">
      <label class="grow" for="size">Caption size</label
      ><select id="size" v-model="state.settings.captionSize">
        <option value="small">Small</option>
        <option value="medium">Medium</option>
        <option value="large">Large</option>
      </select>
    </div>
  </div>
  <h2>Progress</h2>
  <div class="rows">
    <div class="row">
      <label class="grow" for="goal">Weekly goal</label
      ><select id="goal" v-model="state.settings.weeklyGoal">
        <option v-for="value in [3, 5, 10, 20]" :key="value" :value="value">{{ value }} minutes</option>
      </select>
    </div>
    <div class="row">
      <p class="grow">Start every show afresh</p>
      <button @click="dialog.showModal()">Clear progress</button>
    </div>
  </div>
  <h2>Keys in the player</h2>
  <p class="muted">
    <kbd>K</kbd> play or pause · <kbd>J</kbd> back · <kbd>L</kbd> forward · <kbd>B</kbd> bookmark ·
    <kbd>C</kbd> captions
  </p>
  <dialog ref="dialog" class="panel" aria-labelledby="clear-title">
    <h2 id="clear-title">Clear all progress?</h2>
    <p>Your notes, playlist and settings are kept.</p>
    <form class="bar" method="dialog">
      <button>Cancel</button><button class="primary" @click="clear">Clear</button>
    </form>
  </dialog>
</template>
