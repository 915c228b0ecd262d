#include "client/career/notices.h"

#include <algorithm>

#include "client/asset_names.h"
#include "client/career/sketch.h"

namespace oiw::client::career {
namespace {

constexpr size_t mostUnlocksListed = 4;

// As a share of a split screen is.
bool isLowView(const ui::Canvas& canvas) {
    return canvas.size().y < 540;
}

std::string signOf(const profile::News& news) {
    if (!news.icon.empty()) return news.icon;
    return std::string{news.kind == profile::News::Kind::Drop ? names::crate : names::tick};
}

}  // namespace

void Notices::addXp(int xp) {
    xp_ = (xpAge_ < xpSeconds ? xp_ : 0) + xp;
    xpAge_ = 0;
}

const profile::News* Notices::advance(float seconds, profile::Profile& profile) {
    age_ += seconds;
    if (shown_ && age_ < life_) return nullptr;
    shown_.reset();
    std::vector<profile::News> waiting = profile.takeNews();
    if (waiting.empty()) return nullptr;
    shown_ = std::move(waiting.front());
    for (size_t later = 1; later < waiting.size(); ++later) profile.tell(std::move(waiting[later]));
    age_ = 0;
    // A queue hurries them.
    life_ = (waiting.size() > 2 ? 2.5F : 4) +
            0.5F * static_cast<float>(std::min(shown_->unlocks.size(), mostUnlocksListed));
    return &*shown_;
}

void Notices::drawNews(ui::Canvas& canvas, const Pictures& pictures, bool atFoot) const {
    constexpr float lineHeight = 22;
    if (!shown_) return;
    const profile::News& news = *shown_;
    const float opacity = std::min(age_ / 0.15F, ui::opacityAt(age_, life_, 0.35F));
    // Below the HUD's headlines, or in a low view the first two of them, and above the reticle.
    const float top = isLowView(canvas) ? 76 : 102;
    const size_t listed = std::min(news.unlocks.size(), isLowView(canvas) ? 2 : mostUnlocksListed);
    const Vec2 size{420, 74 + lineHeight * static_cast<float>(listed)};
    const Vec2 corner{canvas.centre().x - size.x / 2, atFoot ? canvas.size().y - size.y - 12 : top};
    const auto style = [&](float height, Vec4 colour, float room) {
        return ui::TextStyle{.size = height, .colour = ui::faded(colour, opacity), .maxWidth = room};
    };
    canvas.fill(corner, size, ui::faded(ui::colours::panel, opacity));
    canvas.fill(corner, {size.x, 2}, ui::faded(ui::colours::own, opacity));
    if (const auto sign = pictures(signOf(news))) {
        const float swell = 1 + std::max(0.25F - age_, 0.0F) * 2;
        canvas.picture(*sign, corner + Vec2{42, 39}, Vec2{(news.icon.empty() ? 44 : 56) * swell},
                       ui::faded(news.icon.empty() ? ui::colours::own : Vec4{1}, opacity));
    }
    const float room = size.x - 96;
    ui::TextStyle points = style(20, ui::colours::own, room);
    points.align = ui::Align::Right;
    const float taken =
        news.xp > 0 ? 10 + canvas.text(corner + Vec2{size.x - 14, 54}, ui::Label{"+{} XP", news.xp}, points)
                    : 0;
    canvas.text(corner + Vec2{82, 25}, news.title, style(28, ui::colours::own, room));
    canvas.text(corner + Vec2{82, 54}, news.text, style(22, ui::colours::plain, room - taken));
    for (size_t line = 0; line < listed; ++line) {
        const bool standsForRest = line + 1 == listed && listed < news.unlocks.size();
        canvas.text(corner + Vec2{82, 78 + lineHeight * static_cast<float>(line)},
                    standsForRest ? ui::Label{"and {} more", news.unlocks.size() - line}
                                  : ui::Label{"{}", news.unlocks[line]},
                    style(20, ink::good, room));
    }
}

// Between the HUD's two bottom panels.
void Notices::drawXp(ui::Canvas& canvas, const profile::Profile& profile) const {
    const float opacity = ui::opacityAt(xpAge_, xpSeconds, 0.5F);
    if (opacity <= 0) return;
    const profile::Rank& rank = profile.tables().ranks[profile.rank()];
    const Vec2 size{glm::clamp(canvas.size().x - 2 * (ui::gaugeSize.x + ui::margin + 16), 150.0F, 360.0F), 5};
    // In a low view the announcer's captions reach down to the margin, which leaves room for the bar alone.
    const float foot = isLowView(canvas) ? 2 : ui::margin;
    const Vec2 corner{canvas.centre().x - size.x / 2, canvas.size().y - foot - size.y};
    const auto lengthAt = [&](int xp) {
        return size.x * glm::clamp(shareOf(xp - rank.leastXp, rank.nextXp - rank.leastXp), 0.0F, 1.0F);
    };
    canvas.fillOutlined(corner, size, ui::faded(ui::colours::panel, 0.6F * opacity));
    canvas.fill(corner, {lengthAt(profile.xp()), size.y}, ui::faded(ui::colours::own, opacity));
    canvas.fill(corner, {lengthAt(profile.xp() - xp_), size.y}, ui::faded(ui::colours::plain, opacity));
    if (isLowView(canvas)) return;
    canvas.text(corner - Vec2{0, 14}, ui::Label{"Level {}", rank.level},
                {.colour = ui::faded(ui::colours::plain, opacity)});
    canvas.text(corner + Vec2{size.x, -14}, ui::Label{"+{} XP", xp_},
                {.colour = ui::faded(ui::colours::own, opacity), .align = ui::Align::Right});
}

}  // namespace oiw::client::career
