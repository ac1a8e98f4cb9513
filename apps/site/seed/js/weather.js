/* Skerrow station plot, v2.1 */
var SPWeather = (function () {
    'use strict';

    var SERIES = {
        wind: { col: 2, name: 'Wind speed', unit: 'kn', step: 10, places: 0, colour: '#1450b8', floor: 0 },
        air: { col: 4, name: 'Air temperature', unit: '°C', step: 2, places: 1, colour: '#c2380f' },
        pressure: { col: 6, name: 'Pressure', unit: 'hPa', step: 10, places: 1, colour: '#5b3fa8' },
        rain: { col: 7, name: 'Rainfall', unit: 'mm', step: 1, places: 1, colour: '#0b7f94', floor: 0, bars: true }
    };
    var MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');
    var GALE = 34;
    var log = [];

    function el(id) { return document.getElementById(id); }

    function get(url, done) {
        var xhr = new XMLHttpRequest();
        xhr.onloadend = function () {
            if (xhr.status === 200) { done(xhr.responseText); }
            else { el('wxSummary').innerHTML = 'The station log is not available.'; }
        };
        xhr.open('GET', url);
        xhr.send();
    }

    function day(stamp) {
        return parseInt(stamp.substr(8, 2), 10) + ' ' + MONTHS[parseInt(stamp.substr(5, 2), 10) - 1];
    }

    function format(value, s) {
        return value === null ? 'No reading' : value.toFixed(s.places) + ' ' + s.unit;
    }

    function plot(points, s, low, high) {
        var canvas = el('wxCanvas'), ctx = canvas.getContext('2d'), ratio = window.devicePixelRatio || 1;
        var w = canvas.clientWidth, h = 260, left = 44, pen = false, i, v, p;
        var min = s.floor === 0 ? 0 : Math.floor(low / s.step) * s.step;
        var max = Math.max(min + s.step, Math.ceil(high / s.step) * s.step);
        var gap = (w - left - 20) / points.length;
        var every = points.length > 24 ? (w < 600 && points.length > 72 ? 48 : 24) : 6;

        function px(n) { return left + (n + 0.5) * gap; }
        function py(value) { return h - 30 - (value - min) / (max - min) * (h - 50); }

        canvas.width = w * ratio;
        canvas.height = h * ratio;
        ctx.scale(ratio, ratio);
        ctx.font = '12px "Liberation Sans", Arial, sans-serif';
        ctx.textAlign = 'right';
        for (v = min; v <= max; v += s.step) {
            ctx.fillStyle = '#d5deea';
            ctx.fillRect(left, Math.round(py(v)), w - left - 20, 1);
            ctx.fillStyle = '#51607a';
            ctx.fillText(v, left - 8, py(v) + 4);
        }
        ctx.textAlign = 'center';
        for (i = 0; i < points.length; i++) {
            p = points[i].time;
            if (Date.parse(p + 'Z') / 3600000 % every === 0) {
                ctx.fillText(every < 24 ? p.substr(11) : day(p), px(i), h - 8);
            }
        }
        if (s === SERIES.wind && max >= GALE) {
            ctx.fillStyle = '#c2380f';
            ctx.fillRect(left, Math.round(py(GALE)), w - left - 20, 1);
            ctx.fillText('Gale', w - 36, py(GALE) - 5);
        }
        ctx.fillStyle = ctx.strokeStyle = s.colour;
        ctx.lineWidth = 2;
        ctx.lineJoin = 'round';
        ctx.beginPath();
        for (i = 0; i < points.length; i++) {
            v = points[i].value;
            if (v === null) { pen = false; }
            else if (s.bars) { ctx.fillRect(px(i) - gap * 0.4, py(v), gap * 0.8, py(0) - py(v)); }
            else { ctx[pen ? 'lineTo' : 'moveTo'](px(i), py(v)); pen = true; }
        }
        ctx.stroke();
    }

    function render() {
        var s = SERIES[el('wxSeries').value], asTable = el('wxAsTable').checked;
        var rows = log.slice(-parseInt(el('wxHours').value, 10));
        var points = [], values = [], html = '', total = 0, i, v, low, high, text;
        for (i = 0; i < rows.length; i++) {
            v = rows[i][s.col] === '' ? null : parseFloat(rows[i][s.col]);
            points.push({ time: rows[i][0], value: v });
            if (v !== null) { values.push(v); total += v; }
            html = '<tr><th scope="row">' + day(rows[i][0]) + ', ' + rows[i][0].substr(11) + '</th><td>' + format(v, s) + '</td></tr>' + html;
        }
        low = Math.min.apply(null, values);
        high = Math.max.apply(null, values);
        if (!values.length) { text = 'No readings'; }
        else if (s.bars) { text = 'Total ' + format(total, s) + ' · Wettest hour ' + format(high, s); }
        else { text = 'Lowest ' + format(low, s) + ' · Average ' + format(total / values.length, s) + ' · Highest ' + format(high, s); }

        el('wxSummary').innerHTML = text;
        el('wxColumn').innerHTML = s.name;
        el('wxRows').innerHTML = html;
        el('wxTable').hidden = !asTable;
        el('wxCanvas').hidden = asTable || !values.length;
        el('wxCanvas').setAttribute('aria-label', s.name + '. ' + text);
        if (!el('wxCanvas').hidden) { plot(points, s, low, high); }
    }

    function changed() {
        localStorage.setItem('sp_wx', [el('wxSeries').value, el('wxHours').value, el('wxAsTable').checked ? 1 : 0].join('|'));
        render();
    }

    get('data/site.json', function (settings) {
        get('data/readings.csv', function (csv) {
            var now = JSON.parse(settings).now, lines = csv.split(/\r?\n/), i;
            var saved = (localStorage.getItem('sp_wx') || '').split('|');
            for (i = 1; i < lines.length; i++) {
                if (lines[i] && lines[i].substr(0, 16) <= now) { log.push(lines[i].split(',')); }
            }
            if (SERIES[saved[0]]) {
                el('wxSeries').value = saved[0];
                el('wxHours').value = saved[1];
                el('wxAsTable').checked = saved[2] === '1';
            }
            el('wxSeries').onchange = el('wxHours').onchange = el('wxAsTable').onchange = changed;
            window.addEventListener('resize', render);
            render();
        });
    });

    return { redraw: render };
}());
