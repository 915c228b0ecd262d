#include "ui/watching.h"

#include "ui/captions.h"
#include "ui/pad_glyphs.h"
#include "ui/sights.h"

namespace oiw::ui {
namespace {

constexpr float letterbox = 84;

struct Means {
    Icon icon;
    std::string_view name;
};

Means meansOf(const sim::Event& kill, const Art& art, const sim::Level& level) {
    if (kill.cause == sim::DamageCause::Knife) return {{art[Picture::Knife], Vec2{24}}, "Knife"};
    if (kill.cause == sim::DamageCause::Helicopter)
        return {{art[Picture::KilledByHelicopter], {52, 26}}, "Helicopter"};
    if (kill.cause == sim::DamageCause::Hazard) return {{art[Picture::Suicide], Vec2{20}}, "Hazard"};
    if (kill.weapon == level.arsenal.bomblet)
        return {{art[Picture::KilledByAirstrike], Vec2{26}}, kill.thing != 0 ? "Airstrike" : "Explosion"};
    return {art.weapons[kill.weapon].killIcon, art.weapons[kill.weapon].name};
}

// "Killer [weapon] Victim", about the middle.
void drawKillLine(Canvas& canvas, const Means& means, const KillcamBanner& banner, Vec2 middle) {
    constexpr float gap = 16;
    const Icon& icon = means.icon;
    const float reach = icon.size.x * 0.7F + gap;
    canvas.picture(icon.material, middle, icon.size * 1.4F, colours::plain);
    canvas.text(middle - Vec2{reach, 0}, banner.killer,
                {.size = 30,
                 .colour = banner.final ? colours::own : colours::hostile,
                 .align = Align::Right,
                 .maxWidth = 260});
    canvas.text(middle + Vec2{reach, 0}, banner.victim,
                {.size = 30, .colour = colours::plain, .maxWidth = 260});
    canvas.text(middle + Vec2{0, 31}, Label{"{}{}", means.name, banner.kill.isHeadshot() ? ", headshot" : ""},
                {.size = 17, .colour = colours::quiet, .align = Align::Centre});
}

void drawBackedText(Canvas& canvas, Vec2 middle, std::string_view text, float size, Vec4 colour) {
    const TextStyle style{.size = size, .colour = colour, .align = Align::Centre, .maxWidth = 760};
    const Vec2 panel{canvas.width(text, style) + 24, size + 8};
    canvas.fill(middle - panel / 2.0F, panel, faded(colours::panel, 0.55F));
    canvas.text(middle, text, style);
}

std::string hintFor(const SpectatorLine& line, std::optional<input::PadFamily> pad) {
    using enum input::PadButton;
    const auto glyph = [&](input::PadButton button) { return padGlyph(button, *pad); };
    if (line.followed.empty()) {
        return pad ? fmt::format("{} follow    {}{} up, down", glyph(RightTrigger), glyph(A), glyph(B))
                   : "Click: follow    Space, Ctrl: up, down    Wheel: speed";
    }
    if (!pad)
        return line.mayFly ? "Click: next, previous    V: view    F: fly"
                           : "Click: next, previous    V: view";
    return fmt::format("{}{} previous, next    {} view{}", glyph(LeftTrigger), glyph(RightTrigger), glyph(Y),
                       line.mayFly ? "    " + glyph(X) + " fly" : "");
}

std::string hintForTheatre(std::optional<input::PadFamily> pad) {
    using enum input::PadButton;
    if (!pad) return "P: pause    Left, Right: seek    Up, Down: speed";
    return fmt::format("{} pause    {}{} seek    {}{} speed", padGlyph(RightShoulder, *pad),
                       padGlyph(Left, *pad), padGlyph(Right, *pad), padGlyph(Up, *pad), padGlyph(Down, *pad));
}

// Returns the height of its top.
float drawSpectatorLine(Canvas& canvas, const SpectatorLine& line, std::string_view keys, float y) {
    const bool flies = line.followed.empty();
    drawBackedText(canvas, {canvas.centre().x, y - 27},
                   flies ? Label{"FREE CAMERA"} : Label{"FOLLOWING  {}", line.followed}, 22, colours::own);
    drawBackedText(canvas, {canvas.centre().x, y}, keys, 16, colours::quiet);
    if (line.wait.empty()) return y - 42;
    drawBackedText(canvas, {canvas.centre().x, y - 56}, line.wait, 20, colours::plain);
    return y - 70;
}

Label clockOf(int64_t milliseconds) {
    return Label{"{}:{:02}", milliseconds / 60000, milliseconds / 1000 % 60};
}

// Between the HUD's two bottom panels.
void drawTheatreBar(Canvas& canvas, const TheatreBar& bar, std::string_view keys) {
    const float width = glm::clamp(canvas.size().x - 2 * (gaugeSize.x + margin + 12), 320.0F, 620.0F);
    const Vec2 corner{canvas.centre().x - width / 2, canvas.size().y - margin - gaugeSize.y};
    const Vec2 track{width - 28, 6};
    const float done = static_cast<float>(bar.atMs) / static_cast<float>(glm::max<int64_t>(bar.lengthMs, 1));
    canvas.fill(corner, {width, gaugeSize.y}, faded(colours::panel, 0.7F));
    canvas.text(corner + Vec2{14, 18}, clockOf(bar.atMs), {.colour = colours::plain});
    canvas.text(corner + Vec2{width - 14, 18}, clockOf(bar.lengthMs),
                {.colour = colours::quiet, .align = Align::Right});
    const std::string_view state = bar.atMs >= bar.lengthMs   ? "THE END"
                                   : bar.paused || bar.inMenu ? "PAUSED"
                                                              : "REPLAY";
    canvas.text(corner + Vec2{width / 2, 18}, Label{"{}  x{:g}", state, bar.speed},
                {.colour = colours::own, .align = Align::Centre});
    canvas.fill(corner + Vec2{14, 36}, track, faded(colours::plain, 0.25F));
    canvas.fill(corner + Vec2{14, 36}, {track.x * done, track.y}, colours::own);
    canvas.fill(corner + Vec2{12 + track.x * done, 32}, {4, 14}, colours::plain);
    canvas.text(corner + Vec2{width / 2, 60}, keys,
                {.size = 16, .colour = colours::quiet, .align = Align::Centre, .maxWidth = width - 12});
}

}  // namespace

void WatchHud::advanceKillcam(const sim::Snapshot& past, sim::Slot killer, bool fresh, float seconds) {
    if (fresh) feedback_ = {};
    feedback_.advance(past, killer, seconds);
}

void WatchHud::drawKillcam(const sim::Snapshot& past, const KillcamBanner& banner, bool throughEyes,
                           const render::View& view, std::vector<render::OverlayQuad>& overlay) const {
    Canvas canvas{view.viewport, art_.fonts, overlay};
    const sim::PlayerView* killer = past.player(banner.kill.actor);
    const sim::OwnView* own = past.ownView(banner.kill.actor);
    if (throughEyes && killer != nullptr && own != nullptr && own->state.alive) {
        const Moment moment{art_, level_, past, *killer, *own, view.camera};
        drawCrosshair(canvas, moment);
        feedback_.drawHits(canvas, moment);
    }
    const Vec2 size = canvas.size();
    for (const float top : {0.0F, size.y - letterbox})
        canvas.fill({0, top}, {size.x, letterbox}, faded(colours::panel, 0.8F));
    canvas.text({size.x / 2, letterbox / 2}, banner.final ? "FINAL KILLCAM" : "KILLCAM",
                {.size = 44, .colour = colours::plain, .align = Align::Centre});
    canvas.text({size.x - margin, letterbox / 2}, Label{"{:.1f}", static_cast<double>(banner.leftMs) / 1000},
                {.size = 30, .colour = colours::quiet, .align = Align::Right});
    if (!banner.final && !banner.skipKey.empty())
        canvas.text({margin, letterbox / 2}, Label{"Press {} to skip", banner.skipKey},
                    {.colour = colours::own});
    drawKillLine(canvas, meansOf(banner.kill, art_, level_), banner, {size.x / 2, size.y - letterbox + 29});
    if (killer != nullptr)
        drawPlayerCard(canvas, art_.cards, {margin, size.y - letterbox - playerCardSize.y - 14},
                       banner.killer, killer->card);
}

void WatchHud::draw(const Watching& watching, const render::View& view,
                    std::vector<render::OverlayQuad>& overlay) const {
    Canvas canvas{view.viewport, art_.fonts, overlay};
    const float bottom = canvas.size().y - margin - 12;
    float top = canvas.size().y - (watching.theatre ? margin + gaugeSize.y : 0);
    if (watching.spectator)
        top = drawSpectatorLine(canvas, *watching.spectator, hintFor(*watching.spectator, watching.pad),
                                watching.theatre ? bottom - gaugeSize.y - 4 : bottom);
    if (watching.theatre) drawTheatreBar(canvas, *watching.theatre, hintForTheatre(watching.pad));
    drawCaption(canvas, watching.caption, top, watching.killersCard);
}

}  // namespace oiw::ui
