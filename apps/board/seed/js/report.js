/*
 * CSV export. The operations office pastes this into its weekly sheet,
 * which expects these headings and dates as DD/MM/YYYY.
 */

var HEADINGS = ['Ref', 'Title', 'Stage', 'Owner', 'Tags', 'Points', 'Due', 'Checklist', 'Status'];

function Report(board) {
    this.board = board;
    this.lines = [HEADINGS];
}

Report.prototype.lookup = function (table, id) {
    var rows = this.board[table];
    for (var i = 0; i < rows.length; i++) {
        if (rows[i].id === id) {
            return rows[i];
        }
    }
    return { name: '' };
};

Report.prototype.status = function (card) {
    if (card.completedOn) {
        return card.due && card.completedOn > card.due ? 'FINISHED LATE' : 'FINISHED';
    }
    return card.due && card.due < this.board.settings.today ? 'OVERDUE' : 'OPEN';
};

Report.prototype.add = function (card) {
    var tags = [];
    var ticked = 0;
    var i;
    for (i = 0; i < this.board.labels.length; i++) {
        if (card.labels.indexOf(this.board.labels[i].id) !== -1) {
            tags.push(this.board.labels[i].name);
        }
    }
    for (i = 0; i < card.checklist.length; i++) {
        ticked += card.checklist[i].done ? 1 : 0;
    }
    this.lines.push([
        this.board.settings.prefix + '-' + card.id,
        card.title,
        this.lookup('columns', card.column).name,
        this.lookup('members', card.assignee).name,
        tags.join('; '),
        card.points === null ? '' : card.points,
        card.due ? card.due.split('-').reverse().join('/') : '',
        card.checklist.length ? ticked + ' of ' + card.checklist.length : '',
        this.status(card)
    ]);
};

function cell(value) {
    var text = String(value).replace(/^[=+\-@]/, "'$&");
    return /[",\r\n]/.test(text) ? '"' + text.replace(/"/g, '""') + '"' : text;
}

Report.prototype.download = function () {
    var text = '\ufeff';
    for (var i = 0; i < this.lines.length; i++) {
        text += this.lines[i].map(cell).join(',') + '\r\n';
    }
    var link = document.createElement('a');
    link.href = URL.createObjectURL(new Blob([text], { type: 'text/csv' }));
    link.download = 'cards-' + this.board.settings.today + '.csv';
    link.click();
    setTimeout(function () { URL.revokeObjectURL(link.href); }, 10000);
};

export default Report;
