// Presenting to a real window.
#include <SDL.h>
#include <SDL_vulkan.h>

#include "base/files.h"
#include "render/stage.h"

namespace oiw::test {
namespace {

class Window : public Stage {
protected:
    void SetUp() override {
        if (!base::environment("DISPLAY")) GTEST_SKIP() << "no display";
        ASSERT_EQ(SDL_Init(SDL_INIT_VIDEO), 0) << SDL_GetError();
        window = SDL_CreateWindow("render test", 0, 0, 64, 64, SDL_WINDOW_VULKAN | SDL_WINDOW_RESIZABLE);
        ASSERT_NE(window, nullptr) << SDL_GetError();

        std::array<const char*, 8> names{};
        unsigned count = names.size();
        ASSERT_TRUE(SDL_Vulkan_GetInstanceExtensions(window, &count, names.data()));
        settings.window = {{names.begin(), names.begin() + count}, [this](void* instance) {
                               VkSurfaceKHR surface{};
                               SDL_Vulkan_CreateSurface(window, static_cast<VkInstance>(instance), &surface);
                               return std::bit_cast<uint64_t>(surface);
                           }};
    }

    void TearDown() override {
        Stage::TearDown();
        renderer.reset();
        if (window != nullptr) SDL_DestroyWindow(window);
        SDL_Quit();
    }

    void shootSeveral() {
        for (int i = 0; i < 5; ++i) {
            SDL_PumpEvents();
            renderer->draw(frame);
        }
        shoot();
    }

    SDL_Window* window = nullptr;
};

TEST_F(Window, IsDrawnThroughResizingAndMinimising) {
    frame.overlay = {{.corners = render::rectangle({30, 30}, {200, 200}), .colour = {1, 0, 0, 1}}};
    load();
    shootSeveral();
    EXPECT_COLOUR(pixel(), toColour(red));

    // For a few frames the swapchain is out of date and the renderer has not been told.
    SDL_SetWindowSize(window, 160, 90);
    shootSeveral();
    EXPECT_EQ(picture.width, 64);

    renderer->resize(0, 0);
    shootSeveral();
    renderer->resize(160, 90);
    shootSeveral();
    ASSERT_EQ(picture.width, 160);
    EXPECT_COLOUR(pixel(159, 89), toColour(red));
}

TEST_F(Window, ThatGivesNoSurfaceIsAnError) {
    settings.window->createSurface = [](void* /*instance*/) { return uint64_t{0}; };
    EXPECT_THROW(load(), base::Error);
}

}  // namespace
}  // namespace oiw::test
