/* The tracer that goes into a C or C++ program. run/tracing.py says what it reports.
 *
 * It includes no header, because a header's names (y1, time, index) may be the program's own.
 * GJ_ARRAYS and GJ_SCOPES, how many of each the program has, are defined before it.
 */

#define GJ_QUOTED(text) #text
#define GJ_SYMBOL(prefix, name) GJ_QUOTED(prefix) name
extern int gj_write(int, const void *, __SIZE_TYPE__) __asm__(GJ_SYMBOL(__USER_LABEL_PREFIX__, "write"));

/* The first two are among the answers of __builtin_classify_type. */
enum { GJ_LAST_INTEGER_KIND = 4, GJ_REAL_KIND = 8, GJ_NUMBER_BYTES = 32 };

typedef struct gj_array {
    int id;
    const char *name;
    int (*read)(const struct gj_array *, long, long, double *);
    const void *data;
    long rows, columns; /* A flat array has 0 rows. */
    int cell_bytes, kind;
    struct gj_array *hidden; /* The same variable in an outer call. */
} gj_array;

typedef struct gj_scope {
    long number;
    struct gj_scope *outer;
} gj_scope;

static struct {
    long top, left, height, width, row_length, visits, turns, scope, last_point, writes_from;
} gj_watch;
static gj_array *gj_arrays[GJ_ARRAYS + 1];
/* For each array, its rows as last reported: a row's length, and then its values. */
static double *gj_reported[GJ_ARRAYS + 1], *gj_row;
static gj_scope *gj_innermost;
static long gj_visits[4 * GJ_SCOPES + 4];
static int gj_started, gj_watches_writes;
static char gj_output[1 << 16];
static int gj_used;

static void gj_flush(void) {
    gj_write(2, gj_output, gj_used);
    gj_used = 0;
}

static void gj_say(const char *text) {
    for (; *text; text++) {
        if (gj_used == (int)sizeof gj_output) gj_flush();
        gj_output[gj_used++] = *text;
    }
}

static void gj_say_number(double value) {
    char text[GJ_NUMBER_BYTES];
    __builtin_snprintf(text, sizeof text, " %.15g", value);
    gj_say(text);
}

static void gj_stop(void) {
    gj_say("\036x\n");
    gj_flush();
    __builtin__exit(0);
}

static long gj_number_in(const char *text) {
    long value = 0;
    if (*text == '-') return -gj_number_in(text + 1);
    while (*text) value = 10 * value + (*text++ - '0');
    return value;
}

static void gj_start(char *const *arguments) {
    long values[sizeof gj_watch / sizeof(long)];
    for (unsigned at = 0; at < sizeof values / sizeof(long); at++) values[at] = gj_number_in(arguments[at + 1]);
    __builtin_memcpy(&gj_watch, values, sizeof values);
    gj_row = (double *)__builtin_calloc(gj_watch.width + 1, sizeof(double));
    for (int id = 0; id < GJ_ARRAYS; id++)
        gj_reported[id] = (double *)__builtin_calloc(gj_watch.height * (gj_watch.width + 1), sizeof(double));
    gj_watches_writes = gj_watch.writes_from == 0;
    gj_started = 1;
}

/* Where a cell lies in a flat array of this length, or -1. */
static long gj_flat_index(long row, long column, long length) {
    long index = row * gj_watch.row_length + column;
    return column < gj_watch.row_length && index < length ? index : -1;
}

static int gj_read_plain(const gj_array *array, long row, long column, double *value) {
    long index = row < array->rows && column < array->columns ? row * array->columns + column : -1;
    if (!array->rows) index = gj_flat_index(row, column, array->columns);
    if (index < 0) return 0;
    const char *cell = (const char *)array->data + index * array->cell_bytes;
#define GJ_READ_AS(type)                              \
    if (array->cell_bytes == (int)sizeof(type)) {     \
        type held;                                    \
        __builtin_memcpy(&held, cell, sizeof held);   \
        return *value = (double)held, 1;              \
    }
    if (array->kind == GJ_REAL_KIND) {
        GJ_READ_AS(float) GJ_READ_AS(double)
    } else if (array->kind <= GJ_LAST_INTEGER_KIND) {
        GJ_READ_AS(signed char) GJ_READ_AS(short) GJ_READ_AS(int) GJ_READ_AS(long long)
    }
    return 0;
}

static int gj_report_row(const gj_array *array, long row) {
    double *reported = gj_reported[array->id] + row * (gj_watch.width + 1), value;
    long length = 0;
    while (length < gj_watch.width && array->read(array, gj_watch.top + row, gj_watch.left + length, &value) &&
           -1e15 < value && value < 1e15)
        gj_row[++length] = value;
    gj_row[0] = (double)length;
    if (!__builtin_memcmp(gj_row, reported, (length + 1) * sizeof(double))) return 0;
    __builtin_memcpy(reported, gj_row, (length + 1) * sizeof(double));
    gj_say("\036r "), gj_say(array->name), gj_say_number((double)row);
    for (long at = 1; at <= length; at++) gj_say_number(gj_row[at]);
    gj_say("\n");
    return 1;
}

static int gj_report_changes(void) {
    int changes = 0;
    for (int id = 0; id < GJ_ARRAYS; id++)
        for (long row = 0; gj_arrays[id] && row < gj_watch.height; row++) changes += gj_report_row(gj_arrays[id], row);
    return changes;
}

__attribute__((noinline)) static void gj_wrote(int line) {
    if (!gj_watches_writes || !gj_report_changes()) return;
    gj_say("\036w"), gj_say_number(line), gj_say("\n");
    gj_flush();
}

static void gj_visit(long point) {
    if (!gj_started || (gj_watch.scope >= 0 && gj_watch.scope != point / 2)) return;
    if (gj_visits[point] == gj_watch.visits) return;
    long count = ++gj_visits[point];
    gj_wrote(0);
    gj_report_changes();
    gj_say("\036v"), gj_say_number((double)point);
    for (int id = 0; id < GJ_ARRAYS; id++)
        if (gj_arrays[id]) gj_say(" "), gj_say(gj_arrays[id]->name);
    gj_say("\n");
    gj_flush();
    if (point != gj_watch.last_point) return;
    if (count == gj_watch.writes_from) gj_watches_writes = 1;
    if (count == gj_watch.visits) gj_stop();
}

__attribute__((noinline)) static void gj_begin(gj_scope *scope) {
    scope->outer = gj_innermost;
    gj_innermost = scope;
    if (gj_started && gj_watch.turns-- == 0) gj_stop();
    gj_visit(2 * scope->number);
}

__attribute__((noinline)) static void gj_end(gj_scope *scope) {
    gj_innermost = scope->outer;
    gj_visit(2 * scope->number + 1);
}

/* `exit` leaves the open scopes without ending them. */
static void gj_end_all(void) {
    while (gj_innermost) gj_end(gj_innermost);
}

static void gj_hold(gj_array *array) {
    array->hidden = gj_arrays[array->id];
    gj_arrays[array->id] = array;
}

static void gj_release(gj_array *array) { gj_arrays[array->id] = array->hidden; }

#define GJ_SCOPE(number)                                                    \
    gj_scope gj_scope_here __attribute__((cleanup(gj_end))) = {number, 0};  \
    gj_begin(&gj_scope_here);
#define GJ_HOLD(id, ...)                                                             \
    gj_array gj_array_##id __attribute__((cleanup(gj_release))) = {id, __VA_ARGS__}; \
    gj_hold(&gj_array_##id);
#define GJ_CELLS(first) sizeof(first), __builtin_classify_type(first)
#define GJ_LENGTH(array) (long)(sizeof(array) / sizeof(array[0]))
#define GJ_FLAT(id, name, array) GJ_HOLD(id, name, gj_read_plain, array, 0, GJ_LENGTH(array), GJ_CELLS(array[0]))
#define GJ_NESTED(id, name, array) \
    GJ_HOLD(id, name, gj_read_plain, array, GJ_LENGTH(array), GJ_LENGTH(array[0]), GJ_CELLS(array[0][0]))

#ifdef __cplusplus
template <class T, __SIZE_TYPE__ N> long gj_length(const T (&)[N]) { return N; }
template <class T> auto gj_length(const T &items) -> decltype((long)items.size()) { return items.size(); }

/* The last argument ranks the overloads: rows of numbers, a flat container, pairs, anything else. */
template <class T>
auto gj_read(const T &rows, long row, long column, double *value, int)
    -> decltype(gj_length(rows), gj_length(rows[0]), *value = rows[0][0], 0) {
    if (row >= gj_length(rows) || column >= gj_length(rows[row])) return 0;
    return *value = rows[row][column], 1;
}
template <class T>
auto gj_read(const T &cells, long row, long column, double *value, long)
    -> decltype(gj_length(cells), *value = cells[0], 0) {
    long index = gj_flat_index(row, column, gj_length(cells));
    return index < 0 ? 0 : (*value = cells[index], 1);
}
template <class T>
auto gj_read(const T &pairs, long row, long column, double *value, long)
    -> decltype(gj_length(pairs), *value = pairs[0].first, *value = pairs[0].second, 0) {
    *value = 0;
    for (long at = 0; at < gj_length(pairs); at++)
        if ((long)pairs[at].first == row && (long)pairs[at].second == column) *value = 1;
    return 1;
}
template <class T> int gj_read(const T &, long, long, double *, ...) { return 0; }

template <class T> int gj_read_container(const gj_array *array, long row, long column, double *value) {
    return gj_read(*(const T *)array->data, row, column, value, 0);
}
template <class T> auto gj_reader(const T &) -> decltype(&gj_read_plain) { return gj_read_container<T>; }

#define GJ_CONTAINER(id, name, container) GJ_HOLD(id, name, gj_reader(container), &container)
#endif
