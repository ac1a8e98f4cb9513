/* Switchback Parcel rates. Dollars and ounces, as on their rate card. */
var CARD = require('../../data/shipping.json');

function billableLbs(items) {
    var oz = CARD.box_oz;
    for (var i = 0; i < items.length; i++) {
        oz += items[i].oz * items[i].qty;
    }
    return Math.ceil(oz / 16);
}

exports.getRate = function (zone, service, items) {
    var row = CARD.zones[zone][service];
    var handling = 0;
    if (!row) {
        return { err: 'Not offered for this state.' };
    }
    for (var i = 0; i < items.length; i++) {
        if (items[i].hazmat && service != 'standard') {
            return { err: 'Fuel can only travel by ground.' };
        }
        if (items[i].bulky) {
            handling += CARD.bulky_fee * items[i].qty;
        }
    }
    return {
        freight: row.first_lb + row.extra_lb * (billableLbs(items) - 1),
        handling: handling,
        days: row.days
    };
};

exports.addWorkingDays = function (ymd, days, closed) {
    var d = new Date(ymd + 'T00:00:00Z');
    while (days > 0) {
        d.setUTCDate(d.getUTCDate() + 1);
        ymd = d.toISOString().substring(0, 10);
        if (d.getUTCDay() != 0 && d.getUTCDay() != 6 && closed.indexOf(ymd) == -1) {
            days--;
        }
    }
    return ymd;
};
