/* Skerrow slides, v1.3 */
(function () {
    'use strict';

    function Carousel(root) {
        var self = this, startX = null, i;
        this.slides = root.querySelectorAll('.slide');
        this.dots = [];
        this.counter = root.querySelector('.slide-count');
        for (i = 0; i < this.slides.length; i++) {
            root.querySelector('.dots').appendChild(this.makeDot(i));
        }
        root.querySelector('.js-prev').onclick = function () { self.show(self.index - 1); };
        root.querySelector('.js-next').onclick = function () { self.show(self.index + 1); };
        root.onkeydown = function (e) {
            if (e.target.tagName !== 'BUTTON') { return; }
            if (e.keyCode === 37) { self.show(self.index - 1); }
            if (e.keyCode === 39) { self.show(self.index + 1); }
        };
        root.addEventListener('touchstart', function (e) { startX = e.touches[0].clientX; }, { passive: true });
        root.addEventListener('touchend', function (e) {
            var moved = e.changedTouches[0].clientX - startX;
            if (Math.abs(moved) > 50) { self.show(self.index + (moved < 0 ? 1 : -1)); }
        });
        this.show(parseInt(sessionStorage.getItem('sp_slide'), 10) || 0);
    }

    Carousel.prototype.makeDot = function (n) {
        var self = this, dot = document.createElement('button');
        dot.setAttribute('aria-label', 'Show slide ' + (n + 1));
        dot.onclick = function () { self.show(n); };
        this.dots.push(dot);
        return dot;
    };

    Carousel.prototype.show = function (n) {
        var count = this.slides.length, i;
        this.index = (n + count) % count;
        for (i = 0; i < count; i++) {
            this.slides[i].hidden = i !== this.index;
            this.dots[i].setAttribute('aria-current', i === this.index);
        }
        this.counter.innerHTML = (this.index + 1) + ' of ' + count;
        sessionStorage.setItem('sp_slide', this.index);
    };

    new Carousel(document.querySelector('.carousel'));
}());
