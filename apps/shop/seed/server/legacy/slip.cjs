/* The packing slip that goes in the box. Prints on letter paper. */
var CSS = 'body{font:15px/1.5 system-ui,"Liberation Sans",Arial,sans-serif;max-width:680px;margin:24px auto;padding:0 16px}' +
    'table{width:100%;border-collapse:collapse}th,td{padding:6px 4px;border-bottom:1px solid #999;text-align:left}' +
    'p{overflow-wrap:anywhere}.r,tfoot th{text-align:right}h1{border-bottom:3px solid}@media print{nav{display:none}}';

function esc(s) {
    return String(s).replace(/&/g, '&amp;').replace(/</g, '&lt;').replace(/>/g, '&gt;');
}

function usd(cents) {
    return (cents < 0 ? '-$' : '$') + (Math.abs(cents) / 100).toFixed(2);
}

function usDate(ymd) {
    var p = ymd.split('-');
    return p[1] + '/' + p[2] + '/' + p[0];
}

function footRow(label, cents) {
    return '<tr><th scope="row" colspan="3">' + esc(label) + '</th><td class="r">' + usd(cents) + '</td></tr>';
}

exports.render = function (order, shop) {
    var a = order.address, t = order.totals;
    var h = '<!doctype html><html lang="en"><meta charset="utf-8"><link rel="icon" href="/logo.svg">';
    h += '<meta name="viewport" content="width=device-width, initial-scale=1">';
    h += '<title>Packing slip ' + order.number + '</title><style>' + CSS + '</style>';
    h += '<nav><a href="/stockroom">Back to the stockroom</a></nav><main><h1>Packing slip ' + order.number + '</h1>';
    if (order.status == 'canceled') h += '<p><b>CANCELED. Do not pack.</b></p>';
    h += '<p>' + esc(shop.name) + ', ' + esc(shop.address) + '<br>Ordered ' + usDate(order.placed) + '</p>';
    if (order.delivery.id == 'pickup') {
        h += '<h2>Hold for pickup</h2><p>' + esc(a.name) + '</p>';
    } else {
        h += '<h2>Ship to</h2><p>' + esc(a.name) + '<br>' + esc(a.street) + '<br>' + esc(a.city + ', ' + a.state + ' ' + a.zip) + '</p>';
    }
    if (order.note) h += '<p><b>Note:</b> ' + esc(order.note) + '</p>';
    h += '<table><thead><tr><th>SKU</th><th>Item</th><th class="r">Qty</th><th class="r">Amount</th></tr></thead><tbody>';
    for (var i = 0; i < order.lines.length; i++) {
        var l = order.lines[i];
        h += '<tr><td>' + esc(l.sku) + '</td><td>' + esc(l.name + ', ' + l.color + (l.size ? ', ' + l.size : '')) + '</td>';
        h += '<td class="r">' + l.quantity + '</td><td class="r">' + usd(l.amount) + '</td></tr>';
    }
    h += '</tbody><tfoot>' + footRow('Goods', t.subtotal);
    if (t.multiBuy + t.discount > 0) h += footRow('Savings', -(t.multiBuy + t.discount));
    h += footRow(order.delivery.name, t.shipping) + footRow('Tax', t.tax);
    h += footRow('Total', t.subtotal - t.multiBuy - t.discount + t.shipping + t.tax);
    return h + '</tfoot></table><p>Unused gear can come back within 30 days. Keep this slip.</p></main></html>';
};
