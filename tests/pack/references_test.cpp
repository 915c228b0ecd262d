// A name that nothing defines, in a content folder that is otherwise sound.
#include <map>

#include <gtest/gtest.h>

#include "pack/contents.h"
#include "support/refusal.h"
#include "support/scratch_folder.h"

namespace oiw::pack {
namespace {

void compileWith(const std::string& file, const std::string& text) {
    const test::ScratchFolder content;
    for (const char* folder : {"animations", "effects", "fonts", "materials", "models", "raw", "rigs",
                               "stand_ins", "texts", "textures", "weapons"})
        std::filesystem::create_directory(content / folder);
    base::writeFile(content / "texts/a.txt", base::asBytes("string NAME Name"));
    base::writeFile(content / file, base::asBytes(text));
    compileZones(content.path());
}

TEST(References, NameTheirFileAndLine) {
    for (const auto& mistake : std::map<std::string, std::string>{{"killIcon lost", "material"},
                                                                  {"reloadAnim lost", "xanim"},
                                                                  {"worldModel3 lost", "xmodel"},
                                                                  {"altWeapon lost", "weapon"},
                                                                  {"viewFlashEffect lost", "fx"},
                                                                  {"displayName lost", "localize"}}) {
        EXPECT_REFUSED(compileWith("weapons/gun.txt", "weapon a {\n" + mistake.first + " }"),
                       "gun.txt:2: there is no " + mistake.second + " 'lost'");
    }
    EXPECT_REFUSED(compileWith("raw/a.script", "idle { default {\nboth lost\n} }"),
                   "a.script:2: there is no xanim 'lost'");
    EXPECT_REFUSED(compileWith("stand_ins/a.txt", "\nmodel lost { for x }"),
                   "a.txt:2: there is no xmodel 'lost'");
    EXPECT_REFUSED(compileWith("models/a.txt", "\nmodel m { bone b; paint p lost; use p; box size 1 1 1 }"),
                   "a.txt:2: there is no material 'lost'");
}

TEST(References, MayPointAheadAndBeOverridden) {
    EXPECT_NO_THROW(compileWith("weapons/gun.txt", R"(
        weapon a { altWeapon b; displayName NAME; killIcon lost; killIcon "" }
        weapon b from a { altWeapon a })"));
}

}  // namespace
}  // namespace oiw::pack
