#include "net/delta/frame.h"

#include "net/delta/codes.h"
#include "net/delta/fields.h"
#include "net/messages.h"
#include "net/withheld.h"
#include "sim/level.h"
#include "sim/schema.h"

namespace oiw::net {
namespace {

namespace schema = sim::schema;

constexpr int64_t latestMs = sim::maxTick * sim::tickMs;

schema::Context contextOf(const sim::Level& level) {
    return {level.weapons.size(), level.turrets.size()};
}

// Clocks that run with the ticks are sent as the time at which they read zero, which stands still.
struct ClockStarts {
    int64_t matchMs = 0;
    int64_t stageMs = 0;
};

void describeClocks(auto& codec, auto& starts, auto& staging) {
    codec.integer(starts.matchMs, -latestMs, latestMs);
    codec.integer(starts.stageMs, -latestMs, latestMs);
    schema::stageTime(codec, staging.startMs);
    codec.optional(staging.atmosphere, [&](auto& air) { schema::describe(codec, air); });
}

void describeMember(auto& codec, auto& player) {
    codec.integer(player.slot, 0, sim::maxPlayers - 1);
    codec.flag(player.unseen);
    schema::identity(codec, player);
}

void describePast(auto& codec, auto& past) {
    schema::describe(codec, past.fixture);
    schema::stageTime(codec, past.untilMs);
}

template <typename Element>
void readRows(const Table& table, size_t maxCount, std::vector<Element>& elements,
              const base::BitReader& source, auto describeRow) {
    if (table.size() > maxCount) source.fail("a list is too long");
    elements.resize(table.size());
    for (size_t index = 0; index < table.size(); ++index) {
        FieldReader fields{table[index], source};
        describeRow(fields, elements[index]);
        fields.finish();
    }
}

void readOnlyRow(const Table& table, const base::BitReader& source, auto describeRow) {
    if (table.size() != 1) source.fail("a frame lacks its match");
    FieldReader fields{table[0], source};
    describeRow(fields);
    fields.finish();
}

void unflattenStaging(const Frame& frame, sim::Snapshot& snapshot, const base::BitReader& source) {
    sim::Staging& staging = snapshot.staging;
    ClockStarts starts;
    readOnlyRow(*frame.tables[part::Clocks], source,
                [&](auto& fields) { describeClocks(fields, starts, staging); });
    snapshot.match.elapsedMs = std::clamp<int64_t>(snapshot.timeMs() - starts.matchMs, 0, latestMs);
    staging.nowMs = std::clamp<int64_t>(snapshot.timeMs() - starts.stageMs, 0, sim::longestStageMs);

    const auto plainly = [](auto& fields, auto& element) { schema::describe(fields, element); };
    readRows(*frame.tables[part::Fixtures], sim::maxEntities, staging.fixtures, source, plainly);
    readRows(*frame.tables[part::Past], sim::maxPastFixtures, staging.past, source,
             [](auto& fields, auto& past) { describePast(fields, past); });
    readRows(*frame.tables[part::Hud], sim::maxHudElements, staging.hud, source, plainly);
    readRows(*frame.tables[part::Notes], sim::maxNotesShown, staging.notes, source, plainly);
    if (std::ranges::adjacent_find(staging.fixtures, std::greater_equal{}, &sim::Fixture::id) !=
        staging.fixtures.end())
        source.fail("entities are out of order");
}

void unflattenBody(const PackedBody& packed, sim::PlayerView& player, const sim::Snapshot& snapshot,
                   const sim::Level& level, const base::BitReader& source) {
    sim::Body& body = player;
    const sim::OwnView* own = snapshot.ownView(player.slot);
    if (packed.detail <= Detail::Coarsest) {
        body = unpack(packed, snapshot.tick, level, source);
    } else if (packed.detail == Detail::Own && own != nullptr) {
        body = sim::bodyOf(own->state);
    } else {
        body = {.alive = true, .origin = nowhere};
        player.unseen = true;
    }
}

constexpr float eventSteps = 8;  // in an inch

Vec3 placeOfActor(const sim::Event& event, const Frame& frame) {
    const auto found = std::ranges::find(frame.bodies, event.actor, &PackedBody::slot);
    return found != frame.bodies.end() ? originOf(*found) : Vec3{0};
}

// Returns it as the reader will have it.
Vec3 writePlace(base::BitWriter& out, Vec3 place, Vec3 near, int order) {
    if (!writeFlag(out, place != Vec3{0})) return place;
    for (int axis = 0; axis < 3; ++axis) {
        const int64_t steps = stepsOf(place[axis], 1 / eventSteps);
        writeSigned(out, steps - stepsOf(near[axis], 1 / eventSteps), order);
        place[axis] = static_cast<float>(steps) / eventSteps;
    }
    return place;
}

Vec3 readPlace(base::BitReader& in, Vec3 near, int order) {
    Vec3 place{0};
    if (!readFlag(in)) return place;
    for (int axis = 0; axis < 3; ++axis) {
        place[axis] =
            static_cast<float>(stepsOf(near[axis], 1 / eventSteps) + readSigned(in, order)) / eventSteps;
        if (std::abs(place[axis]) > 2 * sim::maxCoordinate) in.fail("an event lies outside the world");
    }
    return place;
}

}  // namespace

void flatten(const sim::Snapshot& full, const sim::Level& level, Frame& whole, Table& scratch) {
    const schema::Context context = contextOf(level);
    FieldWriter fields{scratch};
    const auto fill = [&](size_t which, const auto& elements, auto describeRow) {
        scratch.clear();
        for (const auto& element : elements) {
            describeRow(element);
            scratch.endRow();
        }
        share(scratch, whole.tables[which]);
    };
    const auto plainly = [&](const auto& element) { schema::describe(fields, element); };

    whole.tick = full.tick;
    sim::MatchState match = full.match;
    match.elapsedMs = 0;
    // It would give its carrier away.
    if (match.bomb.state == sim::BombState::Carried) match.bomb.origin = Vec3{0};
    fill(part::Match, std::span{&match, 1},
         [&](const auto& only) { schema::describe(fields, only, context); });
    const ClockStarts starts{full.timeMs() - full.match.elapsedMs, full.timeMs() - full.staging.nowMs};
    fill(part::Clocks, std::span{&starts, 1},
         [&](const auto& only) { describeClocks(fields, only, full.staging); });
    fill(part::Roster, full.players, [&](const sim::PlayerView& player) { describeMember(fields, player); });
    fill(part::Things, full.things, [&](sim::Thing thing) {
        const int ageMs = std::exchange(thing.ageMs, 0);
        schema::describeThing(fields, std::as_const(thing), context);
        scratch.push(ageMs < sim::longestLifeMs ? full.timeMs() - ageMs : -sim::longestLifeMs);
    });
    fill(part::Fixtures, full.staging.fixtures, plainly);
    fill(part::Past, full.staging.past, [&](const sim::PastFixture& past) { describePast(fields, past); });
    fill(part::Hud, full.staging.hud, plainly);
    fill(part::Notes, full.staging.notes, plainly);

    whole.bodies.clear();
    for (const sim::PlayerView& player : full.players)
        whole.bodies.push_back(pack(player, player.slot, full.tick));
}

void flatten(const sim::OwnView& own, const sim::Level& level, Table& table) {
    FieldWriter fields{table};
    schema::describe(fields, own, contextOf(level));
    table.endRow();
}

sim::Snapshot unflatten(const Frame& frame, const Table& own, const sim::Level& level,
                        const base::BitReader& source) {
    const schema::Context context = contextOf(level);
    sim::Snapshot snapshot{.tick = frame.tick};
    readOnlyRow(*frame.tables[part::Match], source,
                [&](auto& fields) { schema::describe(fields, snapshot.match, context); });
    readRows(own, 2 * maxLocalPlayers, snapshot.own, source,
             [&](auto& fields, auto& view) { schema::describe(fields, view, context); });
    readRows(*frame.tables[part::Roster], sim::maxPlayers, snapshot.players, source,
             [](auto& fields, auto& player) { describeMember(fields, player); });
    readRows(*frame.tables[part::Things], sim::maxThings, snapshot.things, source,
             [&](auto& fields, auto& thing) {
                 schema::describeThing(fields, thing, context);
                 int64_t bornMs = 0;
                 fields.integer(bornMs, -sim::longestLifeMs, latestMs);
                 thing.ageMs =
                     static_cast<int>(std::clamp<int64_t>(snapshot.timeMs() - bornMs, 0, sim::longestLifeMs));
             });
    unflattenStaging(frame, snapshot, source);
    for (size_t index = 0; index < snapshot.players.size(); ++index)
        unflattenBody(frame.bodies[index], snapshot.players[index], snapshot, level, source);
    if (const std::string_view fault = faultOf(snapshot); !fault.empty()) source.fail(fault);
    return snapshot;
}

// A cue's `to` is no place.
void writeEvent(base::BitWriter& out, sim::Event event, const Frame& frame, const sim::Level& level) {
    const Vec3 from = std::exchange(event.from, Vec3{0});
    const Vec3 to = event.isCue() ? Vec3{0} : std::exchange(event.to, Vec3{0});
    writeChange(out, frame.tick, event.tick);
    schema::describeHappening(out, std::as_const(event), contextOf(level));
    writePlace(out, to, writePlace(out, from, placeOfActor(event, frame), 6), 11);
}

sim::Event readEvent(base::BitReader& in, const Frame& frame, const sim::Level& level) {
    sim::Event event{.tick = std::clamp<sim::Tick>(readChange(in, frame.tick), 0, frame.tick)};
    schema::describeHappening(in, event, contextOf(level));
    event.from = readPlace(in, placeOfActor(event, frame), 6);
    const Vec3 to = readPlace(in, event.from, 11);
    if (!event.isCue()) event.to = to;
    return event;
}

}  // namespace oiw::net
