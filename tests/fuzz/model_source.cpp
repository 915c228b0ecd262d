// Model, animation, weapon and table sources, all in one text.
#include "pack/models/models.h"
#include "pack/templates.h"
#include "pack/texts.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    namespace pack = oiw::pack;
    try {
        std::vector<pack::Statement> models;
        std::vector<pack::Statement> rigs;
        for (pack::Statement& statement :
             pack::expandTemplates(pack::parseSource(oiw::base::asText({data, size}), "input"))) {
            if (statement.keyword == "weapon") {
                pack::readWeapons({statement});
            } else if (statement.keyword == "table") {
                pack::compileTexts({&statement, 1});
            } else {
                (statement.keyword == "rig" ? rigs : models).push_back(std::move(statement));
            }
        }
        pack::compileAnimations(rigs, pack::compileModels(models));
    } catch (const oiw::base::Error&) {
        return 0;
    }
    return 0;
}
