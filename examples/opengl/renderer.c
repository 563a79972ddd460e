#include "renderer.h"

#include <stdio.h>

enum { SPRITE_FIELDS = 7, COLOR_FIELD = 5, FRAME_FIELD = 6 };

/* Fixed blending has no exact "lighten" or "darken": these agree with Hearth's where the source is
 * opaque or clear. And "replace" covers a shape's whole rectangle. */
static const struct {
    GLenum equation, source, target;
} BLENDS[HEARTH_BLEND_COUNT] = {
    [HEARTH_BLEND_ALPHA] = {GL_FUNC_ADD, GL_ONE, GL_ONE_MINUS_SRC_ALPHA},
    [HEARTH_BLEND_ADD] = {GL_FUNC_ADD, GL_ONE, GL_ONE},
    [HEARTH_BLEND_MULTIPLY] = {GL_FUNC_ADD, GL_DST_COLOR, GL_ONE_MINUS_SRC_ALPHA},
    [HEARTH_BLEND_SCREEN] = {GL_FUNC_ADD, GL_ONE, GL_ONE_MINUS_SRC_COLOR},
    [HEARTH_BLEND_SUBTRACT] = {GL_FUNC_REVERSE_SUBTRACT, GL_ONE, GL_ONE},
    [HEARTH_BLEND_LIGHTEN] = {GL_MAX, GL_ONE, GL_ONE},
    [HEARTH_BLEND_DARKEN] = {GL_MIN, GL_ONE, GL_ONE},
    [HEARTH_BLEND_REPLACE] = {GL_FUNC_ADD, GL_ONE, GL_ZERO},
};

static void attach_shader(GLuint program, GLenum type, const char *source) {
    GLuint shader = glCreateShader(type);
    char problems[1024] = "";
    glShaderSource(shader, 1, &source, NULL);
    glCompileShader(shader);
    glGetShaderInfoLog(shader, sizeof problems, NULL, problems);
    (void)fputs(problems, stderr);
    glAttachShader(program, shader);
}

static GLuint link_program(const char *vertex_shader) {
    GLuint program = glCreateProgram();
    GLint linked = 0;
    attach_shader(program, GL_VERTEX_SHADER, vertex_shader);
    attach_shader(program, GL_FRAGMENT_SHADER, PIXEL_SHADER);
    glLinkProgram(program);
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    return linked ? program : 0;
}

static void set_attribute(GLuint index, GLint floats, GLsizei stride, size_t offset) {
    const void *place = (const void *)offset; /* NOLINT(performance-no-int-to-ptr): OpenGL's way */
    glEnableVertexAttribArray(index);
    if (floats > 0)
        glVertexAttribPointer(index, floats, GL_FLOAT, GL_FALSE, stride, place);
    else /* a packed colour */
        glVertexAttribPointer(index, 4, GL_UNSIGNED_BYTE, GL_TRUE, stride, place);
}

bool renderer_open(Renderer *renderer) {
    renderer->sprite_program = link_program(SPRITE_SHADER);
    renderer->mesh_program = link_program(MESH_SHADER);
    glGenVertexArrays(1, &renderer->sprite_array);
    glGenVertexArrays(1, &renderer->mesh_array);
    glGenBuffers(1, &renderer->buffer);
    glBindBuffer(GL_ARRAY_BUFFER, renderer->buffer);

    GLuint indices;
    glGenBuffers(1, &indices);
    glBindVertexArray(renderer->mesh_array);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices);
    set_attribute(0, 2, sizeof(hearth_vertex), offsetof(hearth_vertex, x));
    set_attribute(1, 0, sizeof(hearth_vertex), offsetof(hearth_vertex, color));
    set_attribute(2, 2, sizeof(hearth_vertex), offsetof(hearth_vertex, u));
    glEnable(GL_BLEND);
    return renderer->sprite_program && renderer->mesh_program;
}

/* The texture's own slot, or else the one that has gone unused the longest. */
static CachedTexture *slot_for(Renderer *renderer, uint64_t id) {
    CachedTexture *stalest = renderer->textures;
    for (CachedTexture *slot = renderer->textures; slot < renderer->textures + CACHED_TEXTURES;
         slot++) {
        if (slot->name && slot->id == id)
            return slot;
        stalest = slot->last_used < stalest->last_used ? slot : stalest;
    }
    return stalest;
}

static void bind_texture(Renderer *renderer, const hearth_texture *texture, hearth_filter filter) {
    CachedTexture *slot = slot_for(renderer, texture->id);
    bool current = slot->name && slot->id == texture->id && slot->version == texture->version;
    if (!slot->name)
        glGenTextures(1, &slot->name);
    *slot = (CachedTexture){texture->id, ++renderer->uses, texture->version, slot->name};
    glBindTexture(GL_TEXTURE_2D, slot->name);
    if (!current)
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, texture->width, texture->height, 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, texture->pixels);
    GLint sampling = filter == HEARTH_FILTER_NEAREST ? GL_NEAREST : GL_LINEAR;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, sampling);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, sampling);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

static void use_program(GLuint program, const hearth_batch *batch, const hearth_view *view) {
    glUseProgram(program);
    glUniform4f(glGetUniformLocation(program, "camera"), view->x, view->y, view->zoom,
                view->rotation);
    glUniform2f(glGetUniformLocation(program, "target"), (float)view->viewport.width,
                (float)view->viewport.height);
    glUniform2f(glGetUniformLocation(program, "grid"), (float)batch->columns, (float)batch->rows);
    glUniform1i(glGetUniformLocation(program, "shape"), batch->texture ? -1 : (int)batch->shape);
    glUniform1i(glGetUniformLocation(program, "darken"), batch->blend == HEARTH_BLEND_DARKEN);
    glBlendEquation(BLENDS[batch->blend].equation);
    glBlendFunc(BLENDS[batch->blend].source, BLENDS[batch->blend].target);
}

/* The arrays go to the GPU as they are: nothing is done here for each sprite. */
static void draw_sprites(const Renderer *renderer, const hearth_sprites *sprites) {
    const void *fields[SPRITE_FIELDS] = {sprites->x,      sprites->y,        sprites->width,
                                         sprites->height, sprites->rotation, sprites->color,
                                         sprites->frame};
    GLsizeiptr bytes = (GLsizeiptr)(sprites->count * sizeof(float));
    glBindVertexArray(renderer->sprite_array);
    glBufferData(GL_ARRAY_BUFFER, SPRITE_FIELDS * bytes, NULL, GL_STREAM_DRAW);
    glDisableVertexAttribArray(FRAME_FIELD);
    glVertexAttrib1f(FRAME_FIELD, 0);
    for (GLuint field = 0; field < SPRITE_FIELDS && fields[field]; field++) {
        glBufferSubData(GL_ARRAY_BUFFER, field * bytes, bytes, fields[field]);
        set_attribute(field, field == COLOR_FIELD ? 0 : 1, 0, (size_t)(field * bytes));
        glVertexAttribDivisor(field, 1);
    }
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, (GLsizei)sprites->count);
}

static void draw_strip(Renderer *renderer, const hearth_draw_list *list, const hearth_batch *batch,
                       const hearth_view *view) {
    hearth_mesh *mesh = &renderer->mesh;
    glBindVertexArray(renderer->mesh_array);
    for (size_t cursor = 0; hearth_tessellate(list, batch, view, &cursor, mesh);) {
        glBufferData(GL_ARRAY_BUFFER, mesh->vertex_count * (GLsizeiptr)sizeof *mesh->vertices,
                     mesh->vertices, GL_STREAM_DRAW);
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, mesh->index_count * (GLsizeiptr)sizeof *mesh->indices,
                     mesh->indices, GL_STREAM_DRAW);
        glDrawElements(GL_TRIANGLES, mesh->index_count, GL_UNSIGNED_SHORT, NULL);
    }
}

void renderer_draw(Renderer *renderer, const hearth_draw_list *list, const hearth_view *view) {
    for (const hearth_batch *batch = list->batches; batch < list->batches + list->count; batch++) {
        if (!hearth_view_sees_layer(view, batch->layer))
            continue;
        if (batch->texture)
            bind_texture(renderer, batch->texture, batch->filter);
        use_program(batch->strip_count > 0 ? renderer->mesh_program : renderer->sprite_program,
                    batch, view);
        if (batch->strip_count > 0)
            draw_strip(renderer, list, batch, view);
        else
            draw_sprites(renderer, &batch->sprites);
    }
}
