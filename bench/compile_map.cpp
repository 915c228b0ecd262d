// The map compiler on a village made of the corpus's prefabs, and on ten such villages.
// Usage: bench_compile_map [FOLDER]; the village's source and its compiled form are left there.
#include <algorithm>
#include <ctime>
#include <exception>

#include "../tests/mapc/sources.h"
#include "base/stopwatch.h"
#include "install/content.h"
#include "mapc/geometry/clip.h"
#include "mapc/geometry/surfaces.h"
#include "mapc/usermap.h"

namespace oiw {
namespace {

const mapc::Warn ignoreWarning = [](const std::string&) {};

// From the source's text to surfaces and a clip map: the least processor time of three runs.
double geometrySeconds(const base::Path& source, const assets::Library& library) {
    double least = 1e9;
    for (int round = 0; round < 3; ++round) {
        const std::clock_t start = std::clock();
        mapc::Work work;
        const mapc::SourceFiles files{source};
        mapc::OwnImages images{files};
        mapc::Palette palette{library, images, ignoreWarning};
        const auto parsed =
            formats::map::parseSource(base::asText(base::readFile(source).bytes()), source.string());
        const mapc::Layout layout = mapc::layOut(parsed, files, palette, ignoreWarning);
        const assets::ClipMap clipMap = mapc::makeClipMap(layout, palette, work);
        const mapc::Mesh mesh = mapc::makeMesh(layout, palette, {1, 5'000'000}, work);
        assets::GfxWorld world;
        mapc::addSurfaces(mesh, std::vector<uint8_t>(mesh.atlas.charts.size()), layout, palette, world);
        least = std::min(least, static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
        if (round == 0)
            fmt::print("{} brushes and {} patches give {} triangles\n", layout.solids.size(),
                       layout.sheets.size(), world.indices.size() / 3);
    }
    return least;
}

void measureCompiler(const base::Path& folder) {
    const base::Path corpus =
        base::environment("OPENIW3_CORPUS")
            .value_or(base::environment("HOME").value_or(".") + "/.cache/openiw3/corpus");
    const base::Path village = test::writeVillage(corpus, folder / "village");
    for (const bool isDraft : {true, false}) {
        const base::Stopwatch clock;
        const std::clock_t start = std::clock();
        mapc::compileUsermap(village, folder / (isDraft ? "draft" : "full"),
                             {.isDraft = isDraft, .warn = ignoreWarning});
        fmt::print("{:5} {:5.1f} s (goal on two cores: at most {} s); processor time {:.1f} s\n",
                   isDraft ? "draft" : "full", clock.seconds(), isDraft ? 10 : 90,
                   static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }

    base::Jobs jobs;
    const install::Content basePack{{.install = std::nullopt}, jobs};
    const double one = geometrySeconds(village, basePack.library());
    const double ten = geometrySeconds(test::writeVillage(corpus, folder / "ten", 10), basePack.library());
    fmt::print("geometry and collision: {:.2f} s, and {:.2f} s for ten times the brushes: {:.1f}x (goal: at "
               "most 15x)\n",
               one, ten, ten / one);
}

}  // namespace
}  // namespace oiw

int main(int argumentCount, char** arguments) {
    try {
        oiw::measureCompiler(argumentCount > 1 ? oiw::base::Path{arguments[1]}
                                               : oiw::base::cacheFolder() / "bench");
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 1;
    }
    return 0;
}
