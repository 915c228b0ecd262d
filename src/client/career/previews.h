// The guns and soldiers that the career's screens show in three dimensions, and menus' model items.
#pragma once

#include <map>

#include "client/career/careers.h"
#include "client/career/spinner.h"
#include "client/shell/feature.h"
#include "profile/classes.h"
#include "scene/showcase.h"

namespace oiw::client {
class Shell;
}

namespace oiw::client::career {

// A weapon as it is shown.
struct Piece {
    const assets::Weapon* weapon = nullptr;
    uint8_t camo = 0;
};

inline constexpr Vec2 restingGun{-14, 6};
inline constexpr Vec2 restingSoldier{24, 3};
inline constexpr Vec3 usualGlow = scene::Turntable{}.glow;

Vec4 colourOf(sim::Rarity rarity);
// Of a backdrop.
Vec3 glowOf(sim::Rarity rarity);

class Previews final : public Feature {
public:
    Previews(Shell& shell, Career& career) : shell_{shell}, career_{career} {}

    // Null where there is none. A reference, such as "m4", gives the plain weapon.
    const assets::Weapon* weapon(std::string_view name);
    // With its variant's camouflage unless it has another.
    Piece pieceOf(const profile::FittedGun& gun, std::string_view camo, sim::VariantId variant);
    Piece primaryOf(const profile::CustomClass& shown);

    // Each fills that part of the easel. Character 0 is a uniform.
    void showGun(const Easel& easel, Vec2 corner, Vec2 size, Piece piece, Vec2 angles, Vec3 glow = usualGlow);
    void showSoldier(const Easel& easel, Vec2 corner, Vec2 size, sim::CharacterId character, Piece piece,
                     Vec2 angles, Vec3 glow = usualGlow);

    const install::Content& content() const;

    // A picture's width over its height.
    float shapeOf(const std::string& material);

    std::optional<std::string> variable(const std::string& name) const override;
    bool runUiScript(const std::string& name, base::Arguments arguments) override;
    bool paint(const Easel& easel) override;
    bool touch(const assets::MenuItem& item, const menu::Touch& touch) override;
    void advance(double seconds) override;
    void stage(render::Frame& frame, render::Viewport /*area*/) override { frame_ = &frame; }
    void reload() override;

private:
    scene::Turntable clear(const Easel& easel, Vec2 corner, Vec2 size, Vec2 angles, Vec3 glow);

    void admitOthers();

    Shell& shell_;
    Career& career_;
    render::Frame* frame_ = nullptr;  // that the menus are painting
    std::vector<assets::Weapon> weapons_;
    std::map<std::pair<const assets::Weapon*, uint8_t>, scene::GunShowcase> guns_;
    std::map<std::tuple<sim::CharacterId, const assets::Weapon*, uint8_t>, scene::SoldierShowcase> soldiers_;
    size_t othersLent_ = 0;  // of the other games, to the library
    std::map<std::string, float> shapes_;
    Spinner modelSpinner_{restingSoldier, 10};
    double seconds_ = 0;
};

// Whether its game is installed, with its zone. This looks for the game, the first time.
bool isInstalled(const sim::Character& character, const install::Content& content);
// Such as "Black Ops".
std::string_view gameTitleOf(const sim::Character& character);

// Has the models that the game lacks read in the background.
void sendFor(const sim::Character& character, const install::Content& content);

}  // namespace oiw::client::career
