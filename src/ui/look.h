// What all parts of the HUD share: its colours, its pictures, and the moment that they draw.
#pragma once

// Not core.h: the instance of vformat_to that GCC left in the library has another name under Clang.
#include <fmt/format.h>

#include "render/renderer.h"
#include "sim/level.h"
#include "sim/rules.h"
#include "sim/snapshot.h"
#include "ui/asset_names.h"
#include "ui/canvas.h"
#include "ui/hud_choices.h"
#include "ui/player_card.h"

namespace oiw::ui {

namespace colours {
inline constexpr Vec4 plain{0.96F, 0.96F, 0.93F, 1};
inline constexpr Vec4 quiet{0.72F, 0.74F, 0.74F, 1};
inline constexpr Vec4 own{1, 0.84F, 0.36F, 1};
inline constexpr Vec4 friendly{0.45F, 0.82F, 1, 1};
inline constexpr Vec4 hostile{1, 0.42F, 0.32F, 1};
inline constexpr Vec4 panel{0.03F, 0.04F, 0.05F, 1};
}  // namespace colours

struct TeamPalette {
    Vec4 friendly;
    Vec4 hostile;
    Vec4 own;  // the viewer's name among others
};

// The standard one, and those for players who confuse red with green, and blue with yellow.
inline constexpr std::array<TeamPalette, 3> teamPalettes{{
    {colours::friendly, colours::hostile, colours::own},
    {{0.3F, 0.6F, 1, 1}, {1, 0.68F, 0, 1}, colours::plain},
    {{0, 0.85F, 0.8F, 1}, {1, 0.2F, 0.3F, 1}, colours::plain},
}};

// Between the HUD and the viewport's edges.
inline constexpr float margin = 26;
// Of the panels in the two bottom corners.
inline constexpr Vec2 gaugeSize{290, 76};

std::vector<LoadedFont> loadFonts(const assets::Library& library, render::Renderer& renderer);

struct Icon {
    render::MaterialHandle material{};
    Vec2 size{0};
};

struct WeaponArt {
    std::string name;
    Icon killIcon;
    Icon kitIcon;  // beside a count
    std::optional<render::MaterialHandle> reticleCentre;
    std::optional<render::MaterialHandle> reticleSide;
};

struct SignArt {
    render::MaterialHandle inView{};
    render::MaterialHandle onMap{};
};

struct Art {
    Art(const assets::Library& library, const sim::Level& level, const render::MaterialSource& materials);

    render::MaterialHandle operator[](Picture picture) const {
        return pictures[static_cast<size_t>(picture)];
    }
    render::MaterialHandle badge(sim::Team team) const {
        return (*this)[team == sim::Team::Allies ? Picture::Allies : Picture::Axis];
    }
    // Without a letter, where there is none for `label`.
    void renewWeapon(const sim::Level& level, sim::WeaponId weapon, const assets::Library& library,
                     const render::MaterialSource& materials);
    SignArt sign(Task task, char label) const;

    std::vector<LoadedFont> fonts;
    // The shade is opaque on the left, and clear on the right.
    std::array<render::MaterialHandle, names::pictures.size()> pictures{};
    std::array<render::MaterialHandle, sim::perkNames.size()> perks{};
    std::array<SignArt, names::signs.size()> signs{};
    std::vector<WeaponArt> weapons;  // for each of the level's
    CardArt cards;
};

struct Moment {
    const Art& art;
    const sim::Level& level;
    const sim::Snapshot& shown;
    const sim::PlayerView& player;
    const sim::OwnView& own;
    const render::Camera& camera;
    float distortion = 0;  // of the view's lens
    HudChoices choices;

    const TeamPalette& palette() const { return teamPalettes[choices.teamColours]; }
    const assets::Weapon& weapon() const { return level.weapons[own.state.weapon.weapon]; }
    const WeaponArt& weaponArt() const { return art.weapons[own.state.weapon.weapon]; }
    const sim::Tuning& tuning() const { return shown.match.tuning; }
    const sim::ModeFacts& mode() const { return sim::rulesOf(shown.match.mode).facts(); }
    bool hardcore() const { return tuning().hardcore != 0; }
    bool hasTeams() const { return mode().hasTeams; }
    bool isFriend(sim::Slot slot, sim::Team team) const {
        return slot == player.slot || (hasTeams() && team == player.team);
    }
    bool isFriend(const sim::PlayerView& other) const { return isFriend(other.slot, other.team); }
    Vec4 colourOf(sim::Team team) const {
        return isFriend(sim::nobody, team) ? palette().friendly : palette().hostile;
    }
};

// Canvas units for each unit of tangent from the line of sight.
float focalLength(const Canvas& canvas, const render::Camera& camera);

// Where a point is seen. Nothing within `border` of the viewport's edges, which a neighbour may lie beyond.
std::optional<Vec2> project(const Canvas& canvas, const Moment& moment, Vec3 point, Vec2 border);

// From 0 to 1, about its middle.
void drawBar(Canvas& canvas, const Art& art, Vec2 middle, Vec2 size, float share, Vec4 colour);

// A dark band behind text, which fades out to both sides.
void drawBand(Canvas& canvas, const Art& art, Vec2 middle, Vec2 size, float opacity);

// Degrees clockwise from ahead, as seen from above.
float bearingOf(const render::Camera& camera, Vec3 point);

// Formatted text that needs no allocation. What does not fit is cut off.
class Label {
public:
    template <typename... Args>
    explicit Label(fmt::format_string<Args...> format, Args&&... arguments) {
        const auto written =
            fmt::vformat_to_n(text_.data(), text_.size(), format, fmt::make_format_args(arguments...));
        size_ = written.size;
    }

    operator std::string_view() const { return {text_.data(), glm::min(size_, text_.size())}; }

private:
    std::array<char, 96> text_{};
    size_t size_ = 0;
};

// "[CLAN] Name"
inline Label taggedName(std::string_view name, const sim::Card& card) {
    return card.clan.empty() ? Label{"{}", name} : Label{"[{}] {}", card.clan, name};
}

// 1 until `fade` seconds before the end of `life`, and then falling to 0.
inline float opacityAt(float age, float life, float fade) {
    return glm::clamp((life - age) / fade, 0.0F, 1.0F);
}

// "9:05"
inline Label minutesAndSeconds(int64_t seconds) {
    return Label{"{}:{:02}", seconds / 60, seconds % 60};
}

// Rounded up, as a countdown shows it.
inline int64_t wholeSeconds(int64_t milliseconds) {
    return (glm::max<int64_t>(milliseconds, 0) + 999) / 1000;
}

}  // namespace oiw::ui
