import { useState, type ComponentPropsWithRef } from 'react';
import { reportPicture, usePictureRetries } from '../../lookup/lostPictures';
import { crossOriginOf } from '../../lookup/pictures';

interface PictureLoad {
  isLoaded: boolean;
  /** Differs for each attempt, which needs an element of its own. */
  key: string;
  /** Unset when there is no picture, or it has failed. */
  image?: Pick<ComponentPropsWithRef<'img'>, 'ref' | 'crossOrigin' | 'src' | 'onLoad' | 'onError'>;
}

/** Loads a picture. Scryfall at times omits its CORS header, so its pictures get a second try without. */
export function usePictureLoad(src: string | undefined): PictureLoad {
  const retries = usePictureRetries();
  const fresh = { src, retries, failures: 0, isLoaded: false };
  const [last, setLast] = useState(fresh);
  const load = last.src === src && (last.isLoaded || last.retries === retries) ? last : fresh;
  const { failures, isLoaded } = load;
  const key = [src, load.retries, failures].join();
  const crossOrigin = src && failures === 0 ? crossOriginOf(src) : undefined;
  if (!src || failures > (crossOriginOf(src) ? 1 : 0)) return { isLoaded, key };

  const settle = (hasArrived: boolean): void => {
    setLast(hasArrived ? { ...load, isLoaded: true } : { ...load, failures: failures + 1, isLoaded: false });
    if (hasArrived || !crossOrigin) reportPicture(src, hasArrived);
  };
  const image: PictureLoad['image'] = {
    // A prerendered picture may settle before React listens to it.
    ref(element) {
      if (element?.complete && !isLoaded) settle(element.naturalWidth > 0);
    },
    crossOrigin,
    src,
    onLoad: () => settle(true),
    onError: () => settle(false),
  };
  return { isLoaded, key, image };
}
