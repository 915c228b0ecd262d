// The compiler. A form feed divides the input into the files "main", "a" and "b".
#include "base/text.h"
#include "script/stage.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    const std::vector<std::string_view> texts = oiw::base::split(oiw::base::asText({data, size}), '\f');
    oiw::test::ScriptFiles files;
    for (const char* name : {"main", "a", "b"}) {
        if (files.size() < texts.size()) files.emplace(name, texts[files.size()]);
    }
    oiw::test::compileScripts(files, {.developer = size % 2 == 0});
    return 0;
}
