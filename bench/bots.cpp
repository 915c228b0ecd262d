// The long measurements of the bots. Usage: bench_bots modes|skill|likeness|mesh|tick [MAP...]
// Without maps: the base pack's three, and the corpus's mp_surv_testmap, mp_pussthecat_org_l and village.
#include "bots/bots.h"

#include <algorithm>
#include <ctime>
#include <map>
#include <numeric>

#include "../tests/mapc/sources.h"
#include "base/console.h"
#include "base/error.h"
#include "bots/level_mesh.h"
#include "bots/reach.h"
#include "bots/thickets.h"
#include "mapc/usermap.h"
#include "server/hosted_match.h"
#include "sim/rules.h"

namespace {

using namespace oiw;
using sim::Mode;

constexpr int ticksInSecond = 1000 / sim::tickMs;

template <typename... Values>
void say(fmt::format_string<Values...> format, Values&&... values) {
    base::printLine(fmt::format(format, std::forward<Values>(values)...));
}

double percent(double part, double whole) {
    return whole > 0 ? 100 * part / whole : 0;
}

double processorMs() {
    return static_cast<double>(std::clock()) * 1e3 / CLOCKS_PER_SEC;
}

struct Arena {
    Arena(const std::string& map, base::Jobs& pool)
        : jobs{pool},
          content{{.map = map, .install = std::nullopt, .compileSource = mapc::compileDraftToCache}, pool} {}

    sim::Level level(Mode mode) const {
        sim::Level made =
            sim::makeLevel(content.clipMap(), content.entities(), content.library(),
                           sim::findWeapons(content.library()), mode, server::scriptsOf(content, false));
        made.thickets = bots::findThickets(content.world().staticModels, content.library());
        return made;
    }

    base::Jobs& jobs;
    install::Content content;
};

server::MatchOptions endless(Mode mode, int bots, uint64_t seed) {
    server::MatchOptions options{.mode = mode, .bots = bots, .seed = seed};
    options.modes[static_cast<size_t>(mode)].scoreLimit = 0;
    return options;
}

// The report's `stuck_s` sees only a bot that does not move at all. This also sees one that jostles on the
// spot: it is on its way somewhere, or has no idea where to go, and stays within four feet for three seconds.
class Jostling {
public:
    void observe(const server::Server& server) {
        constexpr int everyTicks = 32;
        constexpr int shortestMs = 3000;
        if (server.snapshot().tick % everyTicks != 0) return;
        for (const sim::OwnView& own : server.snapshot().own) {
            const std::string doing = server.describeBot(own.slot);
            const bool travels = doing.find("; walking to") != std::string::npos ||
                                 doing.find("; sprinting to") != std::string::npos ||
                                 doing.find("at a loss") != std::string::npos;
            const bool free = own.state.alive && !own.state.frozen && !own.state.working &&
                              own.state.carriage != sim::Carriage::Downed &&
                              own.state.weapon.offhand == sim::Offhand::None &&
                              own.state.weapon.holster <= sim::Holster::Secondary;
            Spell& spell = spells_[own.slot];
            if (!travels || !free || glm::distance(own.state.origin, spell.anchor) > 48) {
                spell = {own.state.origin};
                continue;
            }
            spell.ms += everyTicks * sim::tickMs;
            if (spell.ms >= shortestMs) totalMs += spell.ms - std::exchange(spell.countedMs, spell.ms);
            if (spell.ms <= longestMs) continue;
            longestMs = spell.ms;
            worst = fmt::format("at {:.0f} {:.0f} {:.0f}, a {}", spell.anchor.x, spell.anchor.y,
                                spell.anchor.z, doing);
        }
    }

    double totalMs = 0;
    int longestMs = 0;
    std::string worst;

private:
    struct Spell {
        Vec3 anchor{0};
        int ms = 0;
        int countedMs = 0;
    };
    std::array<Spell, sim::maxPlayers> spells_{};
};

// Five minutes of each mode with 12 bots. A crowd keeps everyone from the bomb on a small map, so its modes
// are also played by 4, for a quarter of an hour.
void measureModes(const Arena& arena) {
    using enum sim::Mode;
    for (const auto& [mode, count] : {std::pair{TeamDeathmatch, 12},
                                      {FreeForAll, 12},
                                      {Domination, 12},
                                      {Headquarters, 12},
                                      {SearchAndDestroy, 12},
                                      {Sabotage, 12},
                                      {Headquarters, 4},
                                      {SearchAndDestroy, 4},
                                      {Sabotage, 4}}) {
        const sim::Level level = arena.level(mode);
        const server::MatchOptions options = endless(mode, count, static_cast<uint64_t>(mode) + 1);
        server::Server server{level, options, arena.jobs};
        const bots::Reach reach = bots::checkReach(level, server.layout(), bots::meshOf(level, arena.jobs));
        std::map<sim::Notice, std::array<int, 2>> deeds;
        std::array<int, 2> kills{};
        double livedMs = 0;
        std::array<int, 2> ticksInside{};
        int falls = 0;
        Jostling jostling;
        for (int tick = 0; tick < 3600 / count * ticksInSecond; ++tick) {
            server.tick();
            jostling.observe(server);
            const sim::Snapshot& now = server.snapshot();
            for (const sim::OwnView& own : now.own) {
                if (!own.state.alive || own.state.frozen) continue;
                livedMs += sim::tickMs;
                for (const sim::Objective& site : now.match.objectives()) {
                    if (site.active && isInside(site, own.state.origin, sim::hullOf(own.state.stance), level))
                        ++ticksInside[sim::indexOf(now.player(own.slot)->team)];
                }
            }
            for (const sim::Event& event : now.events) {
                falls += event.kind == sim::EventKind::Kill && event.cause == sim::DamageCause::Fall ? 1 : 0;
                if (event.actor == sim::nobody || event.isCue()) continue;
                const size_t side = sim::indexOf(now.player(event.actor)->team);
                if (event.kind == sim::EventKind::Notice) ++deeds[event.notice][side];
                if (event.kind == sim::EventKind::Kill) ++kills[side];
            }
        }
        double stuckMs = 0;
        for (const sim::PlayerView& bot : server.snapshot().players)
            stuckMs += static_cast<double>(server.statistics().travel(bot.slot).stuckMs);
        std::string text = fmt::format("kills {}:{}", kills[0], kills[1]);
        if (mode == Headquarters)
            text += fmt::format(", seconds inside {}:{}", ticksInside[0] / ticksInSecond,
                                ticksInside[1] / ticksInSecond);
        using enum sim::Notice;
        for (const auto& [notice, word] : {std::pair{Captured, "captures"},
                                           {Destroyed, "broken"},
                                           {BombTaken, "carries"},
                                           {Planted, "plants"},
                                           {Defused, "defusals"}}) {
            if (deeds.contains(notice))
                text += fmt::format(", {} {}:{}", word, deeds[notice][0], deeds[notice][1]);
        }
        say("  {:4} {:2} bots: stuck {:.2f}% of life, jostling {:.2f}% (goal: under 1%), {} fatal falls, {}; "
            "{}",
            sim::rulesOf(mode).name(), count, percent(stuckMs, livedMs), percent(jostling.totalMs, livedMs),
            falls, text, reach.report());
        if (jostling.longestMs >= 5000) say("    {} s {}", jostling.longestMs / 1000, jostling.worst);
    }
}

struct Standings {
    std::array<std::array<int, 2>, 5> killsAndDeaths{};  // by fifths of skill
    std::array<int, 3> wins{};                           // and draws

    void print() const {
        for (size_t fifth = 0; fifth < killsAndDeaths.size(); ++fifth) {
            const auto [kills, deaths] = killsAndDeaths[fifth];
            if (deaths > 0)
                say("  skill {:.1f} to {:.1f}: {:.2f} kills a death, of {} kills",
                    static_cast<double>(fifth) / 5, static_cast<double>(fifth + 1) / 5,
                    percent(kills, deaths) / 100, kills);
        }
        const int matches = std::accumulate(wins.begin(), wins.end(), 0);
        say("  of {} matches the allies won {:.0f}% and the axis {:.0f}% (goal: 35 to 65%)", matches,
            percent(wins[0], matches), percent(wins[1], matches));
    }
};

// Team Deathmatch of 90 s with 12 bots, in lobbies of level 0.5 and 0.6.
void playMatches(const Arena& arena, size_t count, Standings& standings) {
    const sim::Level level = arena.level(Mode::TeamDeathmatch);
    for (size_t seed = 0; seed < count; ++seed) {
        server::MatchOptions options = endless(Mode::TeamDeathmatch, 12, seed);
        options.skill = seed % 2 == 0 ? 0.5F : 0.6F;
        server::Server server{level, options, arena.jobs};
        for (int tick = 0; tick < 90 * ticksInSecond; ++tick) server.tick();
        for (const sim::PlayerView& bot : server.snapshot().players) {
            const float skill = server.computerPlayers()->skillOf(bot.slot).value_or(0);
            auto& [kills, deaths] =
                standings.killsAndDeaths[std::min(static_cast<size_t>(skill * 5), size_t{4})];
            kills += bot.score.kills;
            deaths += bot.score.deaths;
        }
        const auto [allies, axis] = server.snapshot().match.teamScores;
        ++standings.wins[allies > axis ? 0 : allies < axis ? 1 : 2];
    }
}

// A hold is a second or more of standing still without firing, throwing or working at the bomb.
struct Likeness {
    struct Spell {
        int ms = 0;
        int crouchedMs = 0;
    };

    void observe(const sim::Level& level, const sim::Snapshot& now) {
        for (const sim::OwnView& own : now.own) {
            const sim::PlayerState& state = own.state;
            Spell& spell = spells[own.slot];
            const bool idle = state.weapon.phase == sim::WeaponPhase::Ready || state.weapon.reloading();
            if (state.alive && state.carriage == sim::Carriage::Free && idle &&
                glm::length(state.velocity) < 20) {
                spell.ms += sim::tickMs;
                spell.crouchedMs += state.stance == sim::Stance::Crouch ? sim::tickMs : 0;
            } else if (const Spell ended = std::exchange(spell, {}); ended.ms >= 1000) {
                holdsMs.push_back(ended.ms);
                crouchedHolds += 2 * ended.crouchedMs > ended.ms ? 1 : 0;
            }
            if (!state.alive || now.match.siteCount == 0) continue;
            ++livedTicks;
            nearFlagTicks += std::ranges::any_of(now.match.objectives(),
                                                 [&](const sim::Objective& flag) {
                                                     return glm::distance(flag.origin, state.origin) < 600;
                                                 })
                                 ? 1
                                 : 0;
        }
        for (const sim::Event& event : now.events) {
            if (event.kind != sim::EventKind::Kill) continue;
            ++allKills;
            cookedKills += (event.facts & sim::fact::cooked) != 0 ? 1 : 0;
            const bool blast =
                event.cause == sim::DamageCause::Blast || event.cause == sim::DamageCause::Impact;
            ++kills[event.actor == event.target || event.actor == sim::nobody ? "own"
                    : level.arsenal.isStreak(event.weapon)                    ? "streak"
                    : event.cause == sim::DamageCause::Knife                  ? "knife"
                    : blast ? level.weapons[event.weapon].name
                            : "bullet"];
        }
    }

    std::array<Spell, sim::maxPlayers> spells{};
    std::vector<int> holdsMs;
    double crouchedHolds = 0;
    double livedTicks = 0;
    double nearFlagTicks = 0;
    double allKills = 0;
    double cookedKills = 0;
    std::map<std::string, int> kills;
};

// Four matches each of Team Deathmatch and Domination, of four minutes with 12 bots.
void measureLikeness(const Arena& arena) {
    Likeness seen;
    for (const Mode mode : {Mode::TeamDeathmatch, Mode::Domination}) {
        const sim::Level level = arena.level(mode);
        for (uint64_t seed = 1; seed <= 4; ++seed) {
            const server::MatchOptions options = endless(mode, 12, seed);
            server::Server server{level, options, arena.jobs};
            seen.spells = {};
            for (int tick = 0; tick < 240 * ticksInSecond; ++tick) {
                server.tick();
                seen.observe(level, server.snapshot());
            }
        }
    }
    std::vector<int>& holds = seen.holdsMs;
    if (holds.empty()) base::fail("no bot ever stood still");
    std::ranges::sort(holds);
    say("  {} holds: median {} ms, 99th percentile {} ms; {:.0f}% crouched (real play: a few seconds, a "
        "third)",
        holds.size(), holds[holds.size() / 2], holds[holds.size() * 99 / 100],
        percent(seen.crouchedHolds, static_cast<double>(holds.size())));
    say("  {:.0f}% of Domination within 600 of a flag (a third)",
        percent(seen.nearFlagTicks, seen.livedTicks));
    std::string shares;
    for (const auto& [cause, count] : seen.kills)
        shares += fmt::format(" {} {:.1f}%", cause, percent(count, seen.allKills));
    say("  {} kills (5% by frag):{}; {} by a cooked frag", seen.allKills, shares, seen.cookedKills);
}

void measureMesh(const Arena& arena, const base::Path& scratch) {
    const sim::Level level = arena.level(Mode::TeamDeathmatch);
    std::filesystem::remove_all(scratch / "navigation");
    const double start = processorMs();
    const nav::Mesh built = bots::meshOf(level, arena.jobs, scratch);
    const double middle = processorMs();
    const nav::Mesh loaded = bots::meshOf(level, arena.jobs, scratch);
    const double end = processorMs();
    if (!loaded.cameFromCache()) base::fail("the mesh was not cached");
    std::map<nav::Way, int> counts;
    for (const nav::Passage& passage : built.passages()) ++counts[passage.way];
    for (const nav::Patch& patch : built.patches()) ++counts[patch.low ? nav::Way::Crouch : nav::Way::Walk];
    std::string parts;
    for (const auto& [way, count] : counts)
        parts += fmt::format(" {} {},", nav::wayNames[static_cast<size_t>(way)], count);
    say("  built in {:.0f} ms (goal: 3000), loaded in {:.1f} ms (50);{} lookouts {}", middle - start,
        end - middle, parts, built.lookouts().size());
}

// For bench/tick: the mean and 99th percentile in microseconds of processor time, with 24 bots and then 64.
void measureTick(const Arena& arena) {
    constexpr int ticks = 120 * ticksInSecond;
    const sim::Level level = arena.level(Mode::TeamDeathmatch);
    for (const int bots : {24, 64}) {
        const server::MatchOptions options = endless(Mode::TeamDeathmatch, bots, 1);
        server::Server server{level, options, arena.jobs};
        base::Durations times;
        for (int tick = 0; tick < ticks; ++tick) {
            const double start = processorMs();
            server.tick();
            times.add((processorMs() - start) * 1e3);
        }
        say("  {} bots: mean {:.1f} p99 {:.0f}", bots, times.mean(), times.percentile(99));
    }
}

std::vector<std::string> usualMaps(const base::Path& scratch) {
    std::vector<std::string> maps{"mp_oiw_town", "mp_oiw_yard", "mp_oiw_valley"};
    const char* corpus = std::getenv("OPENIW3_CORPUS");  // NOLINT(concurrency-mt-unsafe)
    if (corpus == nullptr) {
        say("OPENIW3_CORPUS is not set, so the corpus's maps are left out");
        return maps;
    }
    maps.push_back((base::Path{corpus} / "maps/mp_surv_testmap").string());
    maps.push_back((base::Path{corpus} / "sources/mp_pussthecat_org_l").string());
    maps.push_back(test::writeVillage(corpus, scratch / "village").string());
    return maps;
}

void run(std::string_view what, std::vector<std::string> maps) {
    constexpr size_t skillMatches = 200;
    const base::Path scratch = base::cacheFolder() / "bench";
    if (maps.empty()) maps = usualMaps(scratch);
    base::Jobs jobs;
    Standings standings;
    for (size_t index = 0; index < maps.size(); ++index) {
        const Arena arena{maps[index], jobs};
        say("{}", arena.content.mapName());
        if (what == "modes") measureModes(arena);
        if (what == "skill") playMatches(arena, (skillMatches + index) / maps.size(), standings);
        if (what == "likeness") measureLikeness(arena);
        if (what == "mesh") measureMesh(arena, scratch);
        if (what == "tick") measureTick(arena);
    }
    if (what == "skill") standings.print();
}

}  // namespace

int main(int count, char** words) {
    constexpr std::array<std::string_view, 5> subjects{"modes", "skill", "likeness", "mesh", "tick"};
    if (count < 2 || std::ranges::count(subjects, words[1]) == 0) {
        fmt::print(stderr, "Usage: bench_bots modes|skill|likeness|mesh|tick [MAP...]\n");
        return 2;
    }
    try {
        run(words[1], {words + 2, words + count});
    } catch (const base::Error& error) {
        fmt::print(stderr, "bench_bots: {}\n", error.what());
        return 1;
    }
}
