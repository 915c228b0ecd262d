// What all parts of the HUD share: its colours, its pictures, and the moment that they draw.
#pragma once

// Not core.h: the instance of vformat_to that GCC left in the library has another name under Clang.
#include <fmt/format.h>

#include "render/renderer.h"
#include "sim/level.h"
#include "sim/snapshot.h"
#include "ui/canvas.h"

namespace oiw::ui {

namespace colours {
inline constexpr Vec4 plain{0.96F, 0.96F, 0.93F, 1};
inline constexpr Vec4 quiet{0.72F, 0.74F, 0.74F, 1};
inline constexpr Vec4 own{1, 0.84F, 0.36F, 1};
inline constexpr Vec4 friendly{0.45F, 0.82F, 1, 1};
inline constexpr Vec4 hostile{1, 0.42F, 0.32F, 1};
inline constexpr Vec4 panel{0.03F, 0.04F, 0.05F, 1};
}  // namespace colours

// Between the HUD and the viewport's edges.
inline constexpr float margin = 26;

std::vector<LoadedFont> loadFonts(const assets::Library& library, render::Renderer& renderer);

struct Art {
    Art(const assets::Library& library, const sim::Level& level, render::Renderer& renderer);

    std::vector<LoadedFont> fonts;
    render::MaterialHandle hitMarker;
    render::MaterialHandle hitDirection;
    render::MaterialHandle lowHealth;
    render::MaterialHandle headshot;
    render::MaterialHandle suicide;
    render::MaterialHandle falling;
    render::MaterialHandle shade;  // opaque on the left, clear on the right
    render::MaterialHandle friendMarker;
    std::array<render::MaterialHandle, 2> badges;

    struct KillIcon {
        render::MaterialHandle material{};
        Vec2 size{0};
    };
    std::vector<KillIcon> killIcons;  // for each of the level's weapons
};

struct Moment {
    const Art& art;
    const sim::Level& level;
    const sim::Snapshot& shown;
    const sim::PlayerView& player;
    const sim::OwnView& own;
    const render::Camera& camera;

    const assets::Weapon& weapon() const { return level.weapons[own.state.weapon.weapon]; }
    Vec4 colourOf(sim::Team team) const { return team == player.team ? colours::friendly : colours::hostile; }
};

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

// 1 until `fade` seconds before the end of `life`, and then falling to 0.
inline float opacityAt(float age, float life, float fade) {
    return glm::clamp((life - age) / fade, 0.0F, 1.0F);
}

// Rounded up, as a countdown shows it.
inline int64_t wholeSeconds(int64_t milliseconds) {
    return (glm::max<int64_t>(milliseconds, 0) + 999) / 1000;
}

}  // namespace oiw::ui
