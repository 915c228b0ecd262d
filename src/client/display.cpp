#include "client/display.h"

#include "base/error.h"
#include "base/png.h"
#include "base/text.h"
#include "client/gallery.h"
#include "formats/text/fog.h"

namespace oiw::client {

render::Viewport shareOf(render::Viewport area, size_t player, size_t playerCount) {
    const int columns = playerCount > 2 ? 2 : 1;
    const int rows = playerCount > 1 ? 2 : 1;
    const int column = static_cast<int>(player) % columns;
    const int row = static_cast<int>(player) / columns;
    const int left = area.width * column / columns;
    const int top = area.height * row / rows;
    return {left, top, area.width * (column + 1) / columns - left, area.height * (row + 1) / rows - top};
}

Display::Display(render::Renderer& renderer, const server::HostedMatch& match, const sim::Snapshot& shown,
                 const GameOptions& options, base::Jobs& jobs)
    : renderer_{renderer},
      match_{match},
      jobs_{jobs},
      options_{options},
      area_{0, 0, options.width, options.height} {
    load(shown);
}

void Display::load(const sim::Snapshot& shown) {
    const install::Content& content = match_.content();
    renderer_.load(content.library(), content.world(), jobs_,
                   formats::findFog(content.library(), content.mapName()));
    scene_.emplace(content.library(), match_.level(), content.mapName(), renderer_);
    huds_.clear();
    viewers_.clear();
    for (const sim::OwnView& own : shown.own) {
        huds_.push_back(std::make_unique<ui::Hud>(
            content.library(), match_.level(), content.entities(), content.mapName(),
            [&](std::string_view name) { return renderer_.material(name); }, own.slot));
        viewers_.push_back({.slot = own.slot});
    }
    renderer_.finishLoading();
}

void Display::drawGallery(base::Arguments arguments, const sim::Snapshot& shown) {
    const Gallery gallery{match_.content().library(), arguments};
    std::exception_ptr failure;
    try {
        gallery.draw(renderer_, jobs_);
    } catch (const base::Error&) {
        failure = std::current_exception();
    }
    renderer_.resize(area_.width, area_.height);
    load(shown);
    if (failure) std::rethrow_exception(failure);
}

void Display::resize(render::Viewport area) {
    if (area.width == area_.width && area.height == area_.height) return;
    area_ = area;
    renderer_.resize(area.width, area.height);
}

void Display::advance(const sim::Snapshot& shown, float seconds) {
    scene_->advance(shown, seconds);
    for (const auto& hud : huds_) hud->advance(shown, seconds);
}

render::FrameStats Display::draw(const sim::Snapshot& shown, std::span<const ui::HudOptions> huds) {
    if (!visible()) return {};

    for (size_t player = 0; player < viewers_.size(); ++player) {
        viewers_[player].viewport = shareOf(area_, player, viewers_.size());
        viewers_[player].choices = {options_.fov, options_.thirdPerson,
                                    base::equalsIgnoringCase(options_.scopeStyle, "lens")
                                        ? scene::ScopeStyle::Lens
                                        : scene::ScopeStyle::Classic};
        viewers_[player].drawGun = options_.drawGun;
    }
    frame_.clear();
    scene_->draw(shown, viewers_, frame_);
    for (size_t player = 0; player < huds_.size() && options_.drawHud; ++player)
        huds_[player]->draw(shown, frame_.views[player], huds[player], frame_.overlay);
    return renderer_.draw(frame_);
}

void Display::screenshot(const base::Path& png) {
    const render::Capture picture = renderer_.capture();
    if (picture.rgba.empty())
        base::fail("{}: there is no picture while the window is minimised", png.string());
    base::writePng(png, picture.width, picture.height, picture.rgba);
}

}  // namespace oiw::client
