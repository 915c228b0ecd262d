// A new career, and a match of made-up snapshots that counts into it.
#pragma once

#include <gtest/gtest.h>

#include "profile/tracker.h"
#include "sim/arena.h"

namespace oiw::profile {

inline std::shared_ptr<const Tables> packTables() {
    static const auto tables = std::make_shared<const Tables>(readTables(test::builtPack()));
    return tables;
}

// Making a store takes longer than most tests, so they share one.
inline Store& sharedStore() {
    static Store store;
    return store;
}

struct Career {
    explicit Career(std::shared_ptr<const Tables> tables = packTables())
        : profile{sharedStore(), std::to_string(++made), std::move(tables)} {}

    Standing standing(std::string_view challenge) const {
        const Challenge* found = profile.tables().challenge(challenge);
        if (found == nullptr) base::fail("no challenge is called {}", challenge);
        return profile.standing(*found);
    }

    static inline int made = 0;
    Profile profile;
};

// The player is in slot 0. Even slots are allies, and odd ones axis.
struct Bout : Career {
    static constexpr sim::Slot me = 0;

    struct Blow {
        std::string weapon = "ak47";
        sim::DamageCause cause = sim::DamageCause::Bullet;
        uint32_t facts = 0;
        bool head = false;
        bool pierced = false;
        sim::Slot target = 1;
        sim::Slot actor = me;
        sim::EventKind kind = sim::EventKind::Kill;
    };

    explicit Bout(sim::Mode mode = sim::Mode::TeamDeathmatch,
                  std::shared_ptr<const Tables> tables = packTables())
        : Career{std::move(tables)}, tracker{std::in_place, profile, sim::packWeapons(), "mp_test"} {
        now.match.mode = mode;
        begin();
    }

    // Another match.
    void begin(sim::Slot players = 8) {
        now.match = {.mode = now.match.mode, .tuning = now.match.tuning};
        now.players.assign(players, {});
        for (sim::Slot slot = 0; slot < players; ++slot) {
            now.players[slot].slot = slot;
            now.players[slot].team = static_cast<sim::Team>(slot % 2);
            now.players[slot].alive = true;
        }
        tick();
    }

    void tick(int ticks = 1) {
        now.tick += ticks;
        if (now.match.inPlay()) now.match.elapsedMs += int64_t{ticks} * sim::tickMs;
        tracker->see(now, me);
        now.events.clear();
    }
    void wait(int seconds) { tick(seconds * 1000 / sim::tickMs); }

    sim::Event& add(sim::Event event) {
        event.number = ++events;
        event.tick = now.tick + 1;
        return now.events.emplace_back(event);
    }

    // It is part of the next tick.
    void deal(const Blow& blow) {
        const sim::WeaponId weapon = sim::findWeapon(sim::packWeapons(), blow.weapon + "_mp");
        if (weapon == sim::noWeapon) base::fail("no weapon is called {}", blow.weapon);
        add({.kind = blow.kind,
             .actor = blow.actor,
             .target = blow.target,
             .weapon = weapon,
             .cause = blow.cause,
             .location = blow.head ? assets::HitLocation::Head : assets::HitLocation::UpperTorso,
             .pierced = blow.pierced,
             .thing = static_cast<uint16_t>(blow.cause == sim::DamageCause::Blast ? now.tick % 1000 + 1 : 0),
             .facts = blow.facts});
        if (blow.kind != sim::EventKind::Kill) return;
        ++now.players[blow.target].score.deaths;
        ++now.players[blow.actor].score.kills;
        now.players[blow.actor].score.points += 10;
    }

    void kill(const Blow& blow, int times = 1) {
        for (; times > 0; --times) {
            deal(blow);
            tick();
        }
    }
    void kill(int times = 1) { kill(Blow{}, times); }

    void die() {
        now.players[me].alive = false;
        kill({.target = me, .actor = 1});
        now.players[me].alive = true;
        tick();
    }

    void hear(sim::Notice notice, int points = 0, sim::Streak streak = sim::Streak::None,
              sim::Slot actor = me) {
        add({.kind = sim::EventKind::Notice,
             .actor = actor,
             .notice = notice,
             .streak = streak,
             .points = points});
        tick();
    }

    void end(std::optional<sim::Team> winner, sim::MatchEnd how = sim::MatchEnd::Score) {
        tick();
        now.match.end = how;
        now.match.winner = winner;
        tick();
    }

    std::optional<Tracker> tracker;
    sim::Snapshot now;
    int64_t events = 0;
};

}  // namespace oiw::profile
