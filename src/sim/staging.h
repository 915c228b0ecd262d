// What a map's scripts have made of it, as a snapshot shows it. It holds only what differs from the level's
// Set, so a map at rest adds a few bytes, however much its scripts have placed.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "assets/fog.h"
#include "sim/hud_element.h"

namespace oiw::sim {

// A player moves among the map's movers as they saw them, if that was at most this long ago.
inline constexpr int longestMoverLagMs = 400;

inline constexpr size_t maxPastFixtures = 1023;
inline constexpr size_t maxHudElements = 1023;
inline constexpr size_t maxNotes = 1023;
inline constexpr size_t maxSettings = 512;  // of one player
// A client is shown the shelves of its own players, who come first among its viewers.
inline constexpr size_t maxShelvesShown = 4;
inline constexpr size_t maxNotesShown = maxNotes + maxShelvesShown * maxSettings;

struct Atmosphere {
    Tween<Vec2> fogReach;  // its start, and the share of the light that an inch takes
    Tween<Vec3> fogColour;
    NameId vision = noName;  // NAME of vision/NAME.vision
    NameId lastVision = noName;
    Tween<float> visionShare{1};
    NameId nightVision = noName;
    NameId ambience = noName;  // sound aliases
    NameId music = noName;
    NameId minimap = noName;  // a material
    float minimapRange = 0;   // 0 for the usual

    assets::Fog fogAt(StageMs timeMs) const;
    bool operator==(const Atmosphere&) const = default;
};

// What a fixture was until a moment ago.
struct PastFixture {
    Fixture fixture;
    StageMs untilMs = 0;
};

// Something that a script has told some players.
struct Note {
    enum class Kind : uint8_t {
        Line,      // printed at `timeMs`
        BoldLine,  // likewise, in the middle of the screen
        Hint,      // of the trigger that the use button would fire; "&&1" is that button
        Menu,      // the script menu `name` is open since `timeMs`; without `text`, it was closed at once
        Setting,   // the variable `name` has the value `text`, for this map only
        Shock,     // the shell shock `name` lasts until `timeMs`
    };

    Kind kind = Kind::Line;
    Audience audience = allPlayers;
    StageMs timeMs = 0;
    NameId name = noName;
    Phrase text;
};

// The settings that a script may choose for a player's view.
inline constexpr std::array<std::string_view, 5> viewSettings{"cg_thirdperson", "cg_fovscale", "cg_drawgun",
                                                              "cg_draw2d", "r_fog"};

inline constexpr int lineMs = 5000;
inline constexpr int boldLineMs = 3500;

struct Staging {
    int64_t startMs = 0;  // in game time
    StageMs nowMs = 0;    // of the snapshot, or of the picture that is blended from it
    // By rising id: those that differ from the Set's or move, and those that hang from these.
    std::vector<Fixture> fixtures;
    std::vector<PastFixture> past;  // of solids, oldest first; each is among `fixtures` too
    std::optional<Atmosphere> atmosphere;
    std::vector<HudElement> hud;
    std::vector<Note> notes;
    // By slot, if there are any: the settings that `notes` had no room to keep, oldest first. Snapshots share
    // them, and a cut one has its viewers' among its notes. No rule reads them, so they are not saved.
    std::vector<std::shared_ptr<const std::vector<Note>>> shelves;

    void forEachShelved(std::span<const Slot> viewers, const auto& visit) const {
        for (size_t index = 0; index < viewers.size() && index < maxShelvesShown; ++index) {
            if (viewers[index] >= shelves.size() || !shelves[viewers[index]]) continue;
            for (const Note& note : *shelves[viewers[index]]) visit(note);
        }
    }

    // One of `viewSettings`, where a script has set it for that player.
    std::optional<float> settingFor(Slot slot, std::string_view name) const;

    // Makes room for what an ordinary map comes to show.
    void reserve() {
        fixtures.reserve(256);
        past.reserve(256);
        notes.reserve(maxPlayers);
    }
};

}  // namespace oiw::sim
