// What the HUD costs the CPU in a frame: one bot's, through two minutes of Domination for 18 at 1920x1080.
//
//     bench_hud [MAP]
#include "ui/hud.h"

#include <ctime>

#include "base/durations.h"
#include "base/jobs.h"
#include "server/hosted_match.h"

namespace oiw {
namespace {

void measureHud(const std::string& map) {
    server::MatchOptions options;
    options.map = map;
    options.mode = sim::Mode::Domination;
    options.bots = 18;
    base::Jobs jobs;
    server::HostedMatch match{options, jobs};
    const install::Content& content = match.content();
    const render::MaterialSource materials = [](std::string_view) { return render::MaterialHandle::White; };
    ui::Hud hud{content.library(), match.level(), content.entities(), content.mapName(), materials, 0};

    std::array<base::Durations, 2> microseconds;
    std::vector<render::OverlayQuad> quads;
    size_t mostQuads = 0;
    for (int tick = 0; tick < 120000 / sim::tickMs; ++tick) {
        match.server().tick();
        const sim::Snapshot& shown = match.server().snapshot();
        const sim::PlayerState& state = shown.ownView(0)->state;
        const render::View view{.viewport = {0, 0, 1920, 1080},
                                .camera = {.origin = state.eye(), .axes = toAxes(state.view)}};
        const bool scoreboard = tick % 10 == 0;
        quads.clear();
        const std::clock_t start = std::clock();  // CPU time, which other programs do not add to
        hud.advance(shown, sim::tickSeconds);
        hud.draw(shown, view, {.scoreboard = scoreboard}, quads);
        microseconds[scoreboard ? 1 : 0].add(static_cast<double>(std::clock() - start) * 1e6 /
                                             CLOCKS_PER_SEC);
        mostQuads = std::max(mostQuads, quads.size());
    }
    for (size_t kind = 0; kind < microseconds.size(); ++kind) {
        const base::Durations& spent = microseconds[kind];
        fmt::print("{}: mean {:.1f} us, median {:.1f} us, p99 {:.1f} us\n",
                   kind == 0 ? "in play" : "scoreboard", spent.mean(), spent.percentile(50),
                   spent.percentile(99));
    }
    fmt::print("at most {} quads\n", mostQuads);
}

}  // namespace
}  // namespace oiw

int main(int count, char** arguments) try {
    oiw::measureHud(count > 1 ? arguments[1] : "mp_oiw_town");
    return 0;
} catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
}
