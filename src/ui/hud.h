// One local player's head-up display, as a list of quads over their view.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "assets/entities.h"
#include "input/pad.h"
#include "render/renderer.h"
#include "sim/level.h"
#include "sim/snapshot.h"
#include "ui/hud_choices.h"

namespace oiw::ui {

// Such as "F"; empty where none is bound.
struct BoundKeys {
    std::string use;
    std::string jump;
    std::string breath;
    std::string frag;
    std::string special;
    std::string equipment;
    std::string streak;
    std::string aim;
    std::string melee;
    std::optional<input::PadFamily> pad;  // they are its glyphs
};

struct HudOptions {
    bool scoreboard = false;  // its key is held
    BoundKeys bound;
    std::optional<Vec2> cursor;  // on the airstrike's map, while that is open
    bool paused = false;         // a menu takes its place
    bool bodiless = false;       // an onlooker's camera: only what concerns the whole match shows
    bool replay = false;         // no match follows this one
    HudChoices choices;
    std::span<const int> pings;  // by slot, for the scoreboard of a match that is online
};

class Hud {
public:
    // Asks at once for every material that will be needed. The library and the level must outlive the HUD.
    Hud(const assets::Library& library, const sim::Level& level, const assets::MapEntities& entities,
        const std::string& mapName, const render::MaterialSource& materials, sim::Slot slot);
    ~Hud();
    Hud(Hud&& other) noexcept;
    Hud& operator=(Hud&& other) noexcept;

    // Shows that player's HUD from now on. With `cut`, time has jumped and the recent past is forgotten.
    void follow(sim::Slot slot, bool cut);

    // One of the level's weapons has changed.
    void renewWeapon(sim::WeaponId weapon, const assets::Library& library,
                     const render::MaterialSource& materials);

    // Once a frame. `shown` holds the events that became due in this frame.
    void advance(const sim::Snapshot& shown, float seconds);

    // Appends to `overlay`, within the view's viewport. Nothing, until the player is in the snapshot.
    void draw(const sim::Snapshot& shown, const render::View& view, const HudOptions& options,
              std::vector<render::OverlayQuad>& overlay);
    // As last drawn.
    bool showsKillersCard() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace oiw::ui
