/** What wasm-build/view.c exports. Pointers are offsets into HEAPU8, and 0 is null. */
declare module '*/generated/view.mjs' {
  type Flag = boolean | number;

  export interface ViewModule {
    HEAPU8: Uint8Array<ArrayBuffer>;
    UTF8ToString(pointer: number): string;
    _malloc(size: number): number;
    _free(pointer: number): void;
    _view_open(width: number, height: number): Flag;
    _view_close(): void;
    _view_set_wad(slot: number, file: number, size: number, isAdded: Flag): number;
    _view_set_level(text: number, isMap: Flag): number;
    _view_set_snapshot(words: number, isWholeGame: Flag): number;
    _view_add_effect(kind: number, type: number, tic: number, ...place: number[]): void;
    _view_look_from_thing(id: number): number;
    _view_look_from_place(x: number, y: number, z: number, degrees: number, slope: number): number;
    _view_look_at_incident(kind: number, isCeiling: Flag, ...values: number[]): number;
    _view_draw(width: number, height: number, hasTallPixels: Flag, hitboxes: Flag): number;
    _view_palette(): number;
    _view_present(): void;
    _view_read_intent(): number;
    _view_let_go(): void;
  }

  export default function create(options: { canvas: HTMLCanvasElement }): Promise<ViewModule>;
}
